import { Box, Button, Card, Pagination, Typography } from '@mui/material';
import { useState } from 'react';
import { groupBy } from '../../../../../common/group-by';
import type { PlannedMessage } from '../../../api/generated/types';
import { Amount } from '../../../ui/Amount';
import { Disclosure } from '../../../ui/Disclosure';
import { formatMoney, formatNumber, orEmpty } from '../../../ui/format';
import { DataTable } from '../../../ui/table/DataTable';
import type { Column, TableLayout } from '../../../ui/table/table';
import { SecondaryText, TwoLines } from '../../../ui/TwoLines';

const PER_PAGE = 8;

interface PlannedTableProps {
  label: string;
  rows: PlannedMessage[];
  onRead?: (planned: PlannedMessage) => void;
  showsReasons?: boolean;
  /** The amounts show only under a heading. */
  amountLabel?: string;
}

function layoutOf({
  onRead,
  showsReasons,
  amountLabel,
}: PlannedTableProps): TableLayout<PlannedMessage> {
  const readButton = (row: PlannedMessage) =>
    onRead && (
      <Button
        size="small"
        aria-label={`Read ${row.reference} to ${row.name}`}
        onClick={() => onRead(row)}
      >
        Read
      </Button>
    );
  const columns: (Column<PlannedMessage> | false | undefined)[] = [
    { label: 'To', render: (row) => <TwoLines below={row.address}>{orEmpty(row.name)}</TwoLines> },
    { label: 'About', render: (row) => <TwoLines below={row.place}>{row.reference}</TwoLines> },
    amountLabel !== undefined && {
      label: amountLabel,
      align: 'right',
      render: ({ amount }) => (amount === null ? null : <Amount dollars={amount} />),
    },
    showsReasons && { label: 'Reason', render: (row) => row.reason },
    onRead && { label: 'Message', align: 'right', render: readButton },
  ];

  return {
    columns: columns.filter((column) => !!column),
    summary: (row) => ({
      title: row.name ?? row.reference,
      details: [
        row.address,
        row.reference,
        row.place,
        amountLabel && `${amountLabel} ${formatMoney(row.amount)}`,
      ],
      below: showsReasons && <SecondaryText>{row.reason}</SecondaryText>,
      aside: readButton(row),
    }),
  };
}

export function PlannedTable(props: PlannedTableProps) {
  const { label, rows } = props;
  const [page, setPage] = useState(1);
  const shown = rows.slice((page - 1) * PER_PAGE, page * PER_PAGE);

  return (
    <Card>
      <DataTable label={label} table={layoutOf(props)} rows={shown} />
      {rows.length > PER_PAGE && (
        <Pagination
          aria-label={`Pages of ${label}`}
          size="small"
          shape="rounded"
          page={page}
          count={Math.ceil(rows.length / PER_PAGE)}
          onChange={(_, next) => setPage(next)}
          sx={{
            display: 'grid',
            justifyContent: 'end',
            p: 1,
            borderTop: 1,
            borderColor: 'divider',
          }}
        />
      )}
    </Card>
  );
}

/** Reasons that differ only in a day or a bank line share a group. */
const groupOf = ({ reason }: PlannedMessage) =>
  (reason ?? '').replace(/ (on|by) \d.*$/, '').replace(/^Bank line \S+/, 'A bank line');

/** Who gets nothing, by reason. */
export function LeftOut({ skipped }: { skipped: PlannedMessage[] }) {
  if (skipped.length === 0) return null;

  return (
    <Box role="group" aria-label="Left out">
      <Typography sx={{ mb: 1, fontWeight: 600 }}>
        {formatNumber(skipped.length)} left out
      </Typography>
      {[...groupBy(skipped, groupOf)].map(([reason, rows]) => (
        <Disclosure key={reason} title={reason} detail={formatNumber(rows.length)}>
          <PlannedTable label={reason} rows={rows} showsReasons={rows[0]?.reason !== reason} />
        </Disclosure>
      ))}
    </Box>
  );
}
