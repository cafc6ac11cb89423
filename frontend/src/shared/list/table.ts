import type { ReactNode } from 'react';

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
  /** What stands beneath the column, in a table that has totals. */
  total?: (totals: Row) => ReactNode;
}

/** How the records of one resource are listed. */
export interface TableLayout<Row> {
  columns: Column<Row>[];
  /** What a phone shows in place of the columns. */
  summary: (row: Row) => { title: string; details: (string | null)[]; aside?: ReactNode };
  linkTo?: (row: Row) => string;
}
