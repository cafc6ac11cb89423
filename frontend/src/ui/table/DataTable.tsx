import {
  Box,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableFooter,
  TableHead,
  TableRow,
  TableSortLabel,
} from '@mui/material';
import type { MouseEvent } from 'react';
import type { SortPayload } from 'react-admin';
import { useNavigate } from 'react-router';
import { useIsPhone } from '../breakpoints';
import { orEmpty } from '../format';
import { PageLink } from '../links';
import { PhoneList } from './PhoneList';
import { RowCheckbox, SelectAllCheckbox, type Selection } from './selection';
import { rowKey, type Column, type TableLayout } from './table';

interface Sorting {
  sort: SortPayload;
  setSort: (sort: SortPayload) => void;
}

interface DataTableProps<Row> {
  label: string;
  table: TableLayout<Row>;
  rows: Row[];
  sorting?: Sorting;
  /** The totals over all pages, for a footer row. */
  totals?: Row;
  /** Gives each row a tick box. */
  selection?: Selection<Row>;
}

const MAX_UNCROWDED_COLUMNS = 8;
const noLastRowBorder = { '& tbody tr:last-of-type td': { borderBottom: 0 } };
const crowded = {
  '& tr > * + *': { pl: 0 },
  '& tr > :not(:last-child)': { pr: 1.5 },
  '& th': { whiteSpace: 'normal', lineHeight: 1.3 },
};
const tickCell = { width: 0, py: 0, pl: 1.25, pr: 0.5, '& + *': { pl: 0 } };

function Heading<Row>({ column, sorting }: { column: Column<Row>; sorting?: Sorting }) {
  const { label, sortBy, align } = column;
  if (!sorting || !sortBy) return <TableCell align={align}>{label}</TableCell>;

  const isActive = sorting.sort.field === sortBy;
  const direction = isActive && sorting.sort.order === 'DESC' ? 'desc' : 'asc';
  const order = isActive && direction === 'asc' ? 'DESC' : 'ASC';

  return (
    <TableCell align={align} sortDirection={isActive && direction}>
      <TableSortLabel
        active={isActive}
        direction={direction}
        onClick={() => sorting.setSort({ field: sortBy, order })}
      >
        {label}
      </TableSortLabel>
    </TableCell>
  );
}

type BodyRowProps<Row> = Pick<DataTableProps<Row>, 'table' | 'selection'> & { row: Row };

function BodyRow<Row>({ row, table, selection }: BodyRowProps<Row>) {
  const navigate = useNavigate();
  const to = table.linkTo?.(row);

  function open(event: MouseEvent) {
    const { target, currentTarget } = event;
    // React bubbles clicks from a row's menus and dialogs through their portals, so those are
    // ignored.
    if (!(target instanceof Element) || !currentTarget.contains(target)) return;

    const isOnControl = target.closest('a, button, label');
    const isSelectingText = Boolean(getSelection()?.toString());
    if (to && !isOnControl && !isSelectingText) void navigate(to);
  }

  return (
    <TableRow
      hover={Boolean(to)}
      selected={selection?.rows.includes(row)}
      onClick={open}
      sx={{ cursor: to && 'pointer' }}
    >
      {selection && (
        <TableCell sx={tickCell}>
          {/* The label fills the cell, so that a near miss ticks the row and does not open it. */}
          <Box component="label" sx={{ display: 'block', ml: -1.25, pl: 1.25, cursor: 'pointer' }}>
            <RowCheckbox selection={selection} row={row} />
          </Box>
        </TableCell>
      )}
      {table.columns.map(({ label, render, align, primary, nowrap }) => (
        <TableCell
          key={label}
          align={align}
          sx={{ fontWeight: primary && 550, whiteSpace: nowrap && 'nowrap' }}
        >
          {primary && to ? (
            <PageLink to={to} color="inherit">
              {orEmpty(render(row))}
            </PageLink>
          ) : (
            orEmpty(render(row))
          )}
        </TableCell>
      ))}
    </TableRow>
  );
}

const totalCell = {
  borderTop: '1px solid var(--line)',
  borderBottom: 0,
  bgcolor: 'var(--sunken)',
  color: 'text.primary',
  fontWeight: 600,
};

function Totals<Row>({ row: totals, table, selection }: BodyRowProps<Row>) {
  return (
    <TableFooter>
      <TableRow>
        {selection && <TableCell sx={[totalCell, tickCell]} />}
        {table.columns.map(({ label, total, align }, index) => (
          <TableCell key={label} align={align} sx={totalCell}>
            {index === 0 ? 'Total' : total?.(totals)}
          </TableCell>
        ))}
      </TableRow>
    </TableFooter>
  );
}

export function DataTable<Row extends object>(props: DataTableProps<Row>) {
  const { label, table, rows, sorting, totals, selection } = props;
  const isPhone = useIsPhone();

  if (isPhone) return <PhoneList label={label} table={table} rows={rows} selection={selection} />;

  return (
    <TableContainer>
      <Table
        aria-label={label}
        sx={[noLastRowBorder, table.columns.length > MAX_UNCROWDED_COLUMNS && crowded]}
      >
        <TableHead>
          <TableRow>
            {selection && (
              <TableCell component="td" sx={tickCell}>
                <SelectAllCheckbox selection={selection} />
              </TableCell>
            )}
            {table.columns.map((column) => (
              <Heading key={column.label} column={column} sorting={sorting} />
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <BodyRow key={rowKey(row, index)} row={row} table={table} selection={selection} />
          ))}
        </TableBody>
        {totals && <Totals row={totals} table={table} selection={selection} />}
      </Table>
    </TableContainer>
  );
}
