import type { Caller } from '#platform/auth';
import { ExtensionPoint } from '#platform/define';
import type { RecordReader } from '#platform/eventing';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import type { RecordTypes } from '#platform/records';
import type { Db } from '#platform/storage';
import type { ViewColumn } from './view-columns.js';

export interface ExportContext {
  snapshot: Db;
  /** The list's rows are already masked for the caller. A layout must mask whatever else it reads. */
  caller: Caller;
  reader: RecordReader;
  types: RecordTypes;
}

/** How a list's rows become the lines of a file. */
export interface ExportLayout<Row = object, Line = object> {
  columns: ExportColumn<Line>[];
  /** The lines for one page of the list. By default each row is a line. */
  linesOf?(rows: Row[], context: ExportContext): AsyncIterable<Line>;
}

/** For the lists whose export needs more than the columns of their view. */
export const exportLayouts = new ExtensionPoint<{
  list: string;
  layout(viewColumns: ViewColumn[], caller: Caller): ExportLayout;
}>();
