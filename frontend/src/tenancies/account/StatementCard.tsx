import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { formatDay } from '../../../../common/calendar';
import { useJson } from '../../api/reads';
import type { StatementLine, Tenancy } from '../../api/records';
import { Amount, amountColumn } from '../../money/Amount';
import { PdfButton } from '../../money/PdfButton';
import { pathTo } from '../../paths';
import { CardNote, DetailCard } from '../../shared/detail/DetailCard';
import { asCount } from '../../shared/format';
import { RecordTable } from '../../shared/list/RecordTable';
import { SkeletonRows } from '../../shared/list/SkeletonRows';
import type { TableLayout } from '../../shared/list/table';
import { LoadFailure } from '../../shared/LoadFailure';
import { asBalance } from './balance';

const LATEST_LINES = 10;

const TABLE: TableLayout<StatementLine> = {
  linkTo: (line) => pathTo(line.resource, line.record_id),
  columns: [
    { label: 'Date', nowrap: true, render: (line) => formatDay(line.date) },
    { label: 'Number', primary: true, nowrap: true, render: (line) => line.reference },
    { label: 'Description', render: (line) => line.description },
    amountColumn('Amount', (line) => line.amount),
    { label: 'Balance', align: 'right', nowrap: true, render: (line) => asBalance(line.balance) },
  ],
  summary: (line) => ({
    title: line.description,
    details: [formatDay(line.date), line.reference, `Balance ${asBalance(line.balance)}`],
    aside: <Amount dollars={line.amount} strong />,
  }),
};

function Lines({ lines }: { lines: StatementLine[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const hidden = showsAll ? 0 : Math.max(lines.length - LATEST_LINES, 0);
  const rows = lines.map((line, id) => ({ ...line, id })).slice(hidden);

  return (
    <>
      {hidden > 0 && (
        <Box sx={{ p: 0.5, borderBottom: 1, borderColor: 'divider' }}>
          <Button fullWidth size="small" onClick={() => setShowsAll(true)}>
            Show {asCount(hidden, 'earlier line')}
          </Button>
        </Box>
      )}
      <RecordTable<StatementLine & { id: number }> label="Statement" table={TABLE} rows={rows} />
    </>
  );
}

export function StatementCard({ tenancy }: { tenancy: Tenancy }) {
  const path = `tenancies/${tenancy.id}`;
  const { data: lines, error, refetch } = useJson<StatementLine[]>(`${path}/account-statement`);

  if (lines?.length === 0) {
    return (
      <DetailCard title="Statement">
        <CardNote>
          Nothing has been billed or received yet. Rent is billed by the rent run.
        </CardNote>
      </DetailCard>
    );
  }

  const waiting = error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
  return (
    <DetailCard
      title="Statement"
      action={<PdfButton path={`${path}/statement/pdf`} size="small" />}
      flush
    >
      {lines ? <Lines key={tenancy.id} lines={lines} /> : waiting}
    </DetailCard>
  );
}
