import { Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { Amount } from '../../../ui/Amount';
import { formatNumber, formatOptionalDay } from '../../../ui/format';
import type { Column } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { type Row, textOf, totalOf } from './report';

export function text(label: string, key: string, below?: (row: Row) => string): Column<Row> {
  return {
    label,
    sortBy: key,
    render: (row) => (below?.(row) ? <TwoLines below={below(row)}>{row[key]}</TwoLines> : row[key]),
  };
}

export const placeOf = (row: Row) => `${row.room_number} · ${row.property_name}`;

/** The column that names a row, and leads to its records. */
export const primaryColumn = (column: Column<Row>): Column<Row> => ({ ...column, primary: true });

export function day(label: string, key: string): Column<Row> {
  return { label, sortBy: key, nowrap: true, render: (row) => formatOptionalDay(textOf(row, key)) };
}

export const amountOf = (row: Row, key: string, strong = false) =>
  row[key] === null ? null : <Amount dollars={Number(row[key])} strong={strong} />;

export function money(label: string, key: string, strong = false): Column<Row> {
  return {
    label,
    sortBy: key,
    align: 'right',
    render: (row) => amountOf(row, key, strong),
    total: (sums) => formatDollars(totalOf(sums, key)),
  };
}

/** A journal line has either a debit or a credit, so the zero in the other column is hidden. */
export function debitOrCreditColumn(label: string, key: string): Column<Row> {
  return { ...money(label, key), render: (row) => (row[key] === 0 ? null : amountOf(row, key)) };
}

export const marginOf = (row: Row) => (
  <Box component="span" sx={{ color: Number(row.margin) < 0 ? 'var(--red)' : undefined }}>
    {amountOf(row, 'margin', true)}
  </Box>
);

export function count(label: string, key: string): Column<Row> {
  return {
    label,
    sortBy: key,
    align: 'right',
    render: (row) => formatNumber(Number(row[key])),
    total: (sums) => formatNumber(totalOf(sums, key)),
  };
}

/** Headlines that are the totals of columns, given by label. */
export function totals(keys: Record<string, string>) {
  return (sums: Row) =>
    Object.fromEntries(
      Object.entries(keys).map(([label, key]) => [label, formatDollars(totalOf(sums, key))]),
    );
}

/** `Billed $1,200.00`, for a row on a phone. */
export const labelledAmount = (row: Row, label: string, key: string) =>
  Number(row[key]) === 0 ? null : `${label} ${formatDollars(Number(row[key]))}`;
