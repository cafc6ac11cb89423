import { Get, Param, Query, Res, type Type } from '@nestjs/common';
import { ApiOperation, ApiParam } from '@nestjs/swagger';
import type { Response } from 'express';
import { dayInSingapore } from '#common/calendar';
import { JsonParameter, Lists, pagesOfList, readListRequest, type Listing } from '#platform/api';
import { Access, maskFor, SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { RecordReader } from '#platform/eventing';
import { readFormat, sendSpreadsheet, SendsSpreadsheet } from '#platform/formats/spreadsheets';
import { namesClosedTo, RecordTypes } from '#platform/records';
import { Snapshots, type Db } from '#platform/storage';
import { exportLayouts, type ExportLayout } from './layout.js';
import { viewColumns } from './view-columns.js';

export { exportColumnRules } from './column-rules.js';
export { exportLayouts, type ExportContext, type ExportLayout } from './layout.js';
export { valueAt, type ViewColumn } from './view-columns.js';

function layoutOf(
  { name, defaultSort: [leadingKey] }: Listing,
  view: Type<object>,
  by: Caller,
): ExportLayout {
  const closed = namesClosedTo(by.role);
  const columns = viewColumns(view, leadingKey).filter(
    ({ path }) => !path.some((key) => closed.includes(key)),
  );
  return exportLayouts.parts.find(({ list }) => list === name)?.layout(columns, by) ?? { columns };
}

function readQuery(listing: Listing, { format, sort, filter, ...others }: Record<string, unknown>) {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new InvalidInput({
      [unknown]: `An export takes format, sort and filter, not "${unknown}"`,
    });
  }
  return { format: readFormat(format), request: readListRequest(listing, { sort, filter }) };
}

@ResourceRoutes('exports')
class ExportController {
  constructor(
    private readonly lists: Lists,
    private readonly snapshots: Snapshots,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
  ) {}

  @Get(':resource')
  @Access('read')
  @ApiOperation({ summary: 'A whole list as a file, for those who may read that list' })
  @ApiParam({ name: 'resource', example: 'rooms', description: 'The path of any list' })
  @JsonParameter('sort', 'As for the list')
  @JsonParameter('filter', 'As for the list')
  @SendsSpreadsheet()
  async export(
    @Param('resource') resource: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ): Promise<void> {
    const { listing, view } = this.lists.open(resource, by);
    const { format, request } = readQuery(listing, query);
    const layout = layoutOf(listing, view, by);
    const name = `${resource}-${dayInSingapore()}`;
    const { reader, types } = this;

    async function* linesIn(snapshot: Db) {
      for await (const page of pagesOfList(snapshot, listing, request)) {
        const rows = maskFor(by, page);
        yield* layout.linesOf?.(rows, { snapshot, caller: by, reader, types }) ?? rows;
      }
    }

    await this.snapshots.read((snapshot) =>
      sendSpreadsheet(response, format, { name, columns: layout.columns, rows: linesIn(snapshot) }),
    );
  }
}

/** Every list as a CSV or XLSX file. */
export const exportsFeature: Feature = { controllers: [ExportController] };
