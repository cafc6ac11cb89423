import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { formatDay } from '../../../../../common/calendar';
import type { StatementLine } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount, amountColumn } from '../../../ui/Amount';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { formatCount } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import type { TableLayout } from '../../../ui/table/table';
import { formatBalance } from '../../../ui/money';
import { SendButton } from '../../messaging/SendButton';

const LATEST_LINES = 10;

const TABLE: TableLayout<StatementLine> = {
  linkTo: (line) => pathTo(line.resource, line.record_id),
  columns: [
    { label: 'Date', nowrap: true, render: (line) => formatDay(line.date) },
    { label: 'Number', primary: true, nowrap: true, render: (line) => line.reference },
    { label: 'Description', render: (line) => line.description },
    amountColumn('Amount', (line) => line.amount),
    {
      label: 'Balance',
      align: 'right',
      nowrap: true,
      render: (line) => formatBalance(line.balance),
    },
  ],
  summary: (line) => ({
    title: line.description,
    details: [formatDay(line.date), line.reference, `Balance ${formatBalance(line.balance)}`],
    aside: <Amount dollars={line.amount} strong />,
  }),
};

function Lines({ lines }: { lines: StatementLine[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const hidden = showsAll ? 0 : Math.max(lines.length - LATEST_LINES, 0);

  return (
    <>
      {hidden > 0 && (
        <Box sx={{ p: 0.5, borderBottom: 1, borderColor: 'divider' }}>
          <Button fullWidth size="small" onClick={() => setShowsAll(true)}>
            Show {formatCount(hidden, 'earlier line')}
          </Button>
        </Box>
      )}
      <DataTable label="Statement" table={TABLE} rows={lines.slice(hidden)} />
    </>
  );
}

export default function StatementCard({ record: tenancy }: RecordProps<'tenancies'>) {
  const path = `tenancies/${tenancy.id}`;
  const { data: lines, error, refetch } = useJson<StatementLine[]>(`${path}/account-statement`);

  if (lines?.length === 0) {
    return (
      <DetailCard title="Statement">
        <CardNote>
          Nothing has been billed or received yet. Rent is billed by the rent run, or with Bill Now.
        </CardNote>
      </DetailCard>
    );
  }

  const waiting = error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
  return (
    <DetailCard
      title="Statement"
      action={
        <Box sx={{ display: 'flex', gap: 1 }}>
          <PdfButton path={`${path}/statement/pdf`} size="small" />
          <SendButton
            kind="statement"
            ids={[tenancy.id]}
            size="small"
            dialog={{ title: 'Send Statement' }}
          >
            Send
          </SendButton>
        </Box>
      }
      flush
    >
      {lines ? <Lines key={tenancy.id} lines={lines} /> : waiting}
    </DetailCard>
  );
}
