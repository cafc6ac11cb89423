import { Alert, Box } from '@mui/material';
import { formatMonth } from '../../../common/months';
import type { RentRun } from '../api/records';
import { BILL_TABLE } from '../bills/bill-table';
import { INVOICE_TABLE } from '../invoices/invoice-table';
import { RecentCard } from '../money/RecentCard';
import { VoidNotice } from '../money/VoidNotice';
import { DetailPage } from '../shared/detail/DetailPage';
import { RecordTabs } from '../shared/detail/RecordTabs';
import { formatInstant } from '../shared/format';
import { PageHeader } from '../shared/PageHeader';
import { PassedOverNotice } from './PassedOverNotice';
import { RunBadge } from './run-table';
import { RunRentButton } from './RunRentButton';
import { RunTotals } from './RunTotals';
import { VoidRunButton } from './VoidRunButton';

const PARENT = { label: 'Rent Runs', page: 'rent-runs' };

export default function RentRunShow() {
  return (
    <DetailPage<RentRun> parent={PARENT} kind="Rent run">
      {(run) => (
        <>
          <PageHeader
            parent={PARENT}
            title={run.run_number}
            subtitle={`Rent through ${formatMonth(run.month)} · Started ${formatInstant(run.system_created_at)}`}
            badge={<RunBadge run={run} />}
            actions={
              <>
                {run.status === 'unfinished' && <RunRentButton month={run.month} />}
                <VoidRunButton run={run} />
              </>
            }
          />
          <RecordTabs>
            <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5 }}>
              <VoidNotice record={run} />
              {run.status === 'voiding' && (
                <Alert severity="warning">
                  The void is still going, or was cut off. Void the run again to finish it.
                </Alert>
              )}
              {run.status === 'unfinished' && (
                <Alert severity="warning">
                  This run is still going, or was cut off. Running {formatMonth(run.month)} again
                  issues only what is missing.
                </Alert>
              )}
              <PassedOverNotice contracts={run.passed_over} />
              <RunTotals run={run} />
              <RecentCard
                title="Invoices"
                resource="invoices"
                filter={{ run_id: run.id }}
                table={INVOICE_TABLE}
                without={[]}
                empty="It issued no invoices."
              />
              <RecentCard
                title="Bills"
                resource="bills"
                filter={{ run_id: run.id }}
                table={BILL_TABLE}
                without={['Date']}
                empty="It raised no bills."
              />
            </Box>
          </RecordTabs>
        </>
      )}
    </DetailPage>
  );
}
