import { Alert } from '@mui/material';
import { formatMonth } from '../../../../../common/months';
import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { formatInstant } from '../../../ui/format';
import { SendButton } from '../../messaging/SendButton';
import { VoidNotice } from '../shared/voiding';
import { NextRunNotice } from './NextRunNotice';
import { RunBadge, TenancyName } from './RentRunList';
import { RunRentButton } from './RunRentButton';
import { RunTotals, SkippedNotice } from './run-summary';
import { VoidRunButton } from './VoidRunButton';

export default function RentRunDetail({ record: run }: RecordProps<'rent-runs'>) {
  return (
    <DetailPage
      title={`Rent through ${formatMonth(run.month)}`}
      subtitle={`${run.run_number} · Started ${run.automatic ? 'automatically ' : ''}${formatInstant(run.system_created_at)}`}
      badge={<RunBadge run={run} />}
      actions={
        <>
          {run.status === 'unfinished' && <RunRentButton month={run.month} />}
          {run.count > 0 && !run.voided_on && (
            <SendButton kind="invoice" run_id={run.id}>
              Send Invoices
            </SendButton>
          )}
          <VoidRunButton run={run} />
        </>
      }
    >
      <VoidNotice record={run} />
      {run.status === 'voiding' && (
        <Alert severity="warning">
          The void is still going, or was cut off. Void the run again to finish it.
        </Alert>
      )}
      {run.status === 'unfinished' && (
        <Alert severity="warning">
          This run is still going, or was cut off. Running {formatMonth(run.month)} again issues
          only what is missing.
        </Alert>
      )}
      {run.tenancy_id && (
        <Alert severity="info" role="note">
          This run billed one tenancy alone:{' '}
          <RecordLink page="tenancies" id={run.tenancy_id}>
            <TenancyName id={run.tenancy_id} />
          </RecordLink>
          .
        </Alert>
      )}
      {run.automatic && <NextRunNotice />}
      <SkippedNotice contracts={run.passed_over} />
      <RunTotals run={run} />
    </DetailPage>
  );
}
