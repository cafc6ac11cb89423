import type { ReactNode } from 'react';
import type { Choice } from '../choices';

export interface Column<Row> {
  label: string;
  /** A missing value shows as a dash. */
  render: (row: Row) => ReactNode;
  /** The server's sort key, if the column has one. */
  sortBy?: string;
  align?: 'right';
  /** For ids and dates, which are misread when they break over two lines. */
  nowrap?: true;
  /** Marks the column that names the row; it holds the link to the row's page. */
  primary?: true;
  /** The column's cell in the footer row, in a table that has totals. */
  total?: (totals: Row) => ReactNode;
}

/** How the records of one resource are listed. */
export interface TableLayout<Row> {
  columns: Column<Row>[];
  /** What a phone shows in place of the columns. */
  summary: (row: Row) => {
    title: string;
    details: ReactNode[];
    below?: ReactNode;
    aside?: ReactNode;
  };
  linkTo?: (row: Row) => string | undefined;
}

export interface ListFilter {
  source: string;
  label: string;
  /** The choice that filters nothing out, such as 'All Types'. */
  all: string;
  choices: Choice[];
}

/** A row that is not a record, such as a line of a statement, is known by its position. */
export const rowKey = (row: object, index: number) => ('id' in row ? String(row.id) : index);
