import {
  Link,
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
import type { RaRecord, SortPayload } from 'react-admin';
import { Link as RouterLink, useNavigate } from 'react-router';
import { orEmpty } from '../format';
import { useIsPhone } from '../widths';
import { PhoneList } from './PhoneList';
import type { Column, TableLayout } from './table';

interface Sorting {
  sort: SortPayload;
  setSort: (sort: SortPayload) => void;
}

interface RecordTableProps<Row> {
  label: string;
  table: TableLayout<Row>;
  rows: Row[];
  sorting?: Sorting;
  /** For a last line: the totals of every page's rows. */
  totals?: Row;
}

const ROOMY_COLUMNS = 8;
const lastRowOpen = { '& tbody tr:last-of-type td': { borderBottom: 0 } };
const crowded = { '& tr > :not(:first-of-type)': { pl: 0 } };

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

function BodyRow<Row>({ row, table }: { row: Row; table: TableLayout<Row> }) {
  const navigate = useNavigate();
  const to = table.linkTo?.(row);

  function open(event: MouseEvent) {
    const { target, currentTarget } = event;
    // React also hands a row the clicks in its menus and dialogs, which are outside it on the page.
    if (!(target instanceof Element) || !currentTarget.contains(target)) return;

    const isOnControl = target.closest('a, button');
    const isSelectingText = Boolean(getSelection()?.toString());
    if (to && !isOnControl && !isSelectingText) void navigate(to);
  }

  return (
    <TableRow hover={Boolean(to)} onClick={open} sx={{ cursor: to && 'pointer' }}>
      {table.columns.map(({ label, render, align, primary, nowrap }) => (
        <TableCell
          key={label}
          align={align}
          sx={{ fontWeight: primary && 550, whiteSpace: nowrap && 'nowrap' }}
        >
          {primary && to ? (
            <Link component={RouterLink} to={to} color="inherit">
              {orEmpty(render(row))}
            </Link>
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

function Totals<Row>({ totals, table }: { totals: Row; table: TableLayout<Row> }) {
  return (
    <TableFooter>
      <TableRow>
        {table.columns.map(({ label, total, align }, index) => (
          <TableCell key={label} align={align} sx={totalCell}>
            {index === 0 ? 'Total' : total?.(totals)}
          </TableCell>
        ))}
      </TableRow>
    </TableFooter>
  );
}

export function RecordTable<Row extends RaRecord>(props: RecordTableProps<Row>) {
  const { label, table, rows, sorting, totals } = props;
  const isPhone = useIsPhone();

  if (isPhone) return <PhoneList label={label} table={table} rows={rows} />;

  return (
    <TableContainer>
      <Table aria-label={label} sx={[lastRowOpen, table.columns.length > ROOMY_COLUMNS && crowded]}>
        <TableHead>
          <TableRow>
            {table.columns.map((column) => (
              <Heading key={column.label} column={column} sorting={sorting} />
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <BodyRow key={row.id} row={row} table={table} />
          ))}
        </TableBody>
        {totals && <Totals totals={totals} table={table} />}
      </Table>
    </TableContainer>
  );
}
