import { Typography } from '@mui/material';
import { useGetOne } from 'react-admin';
import { dayInSingapore } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';
import type { Adjustment, Invoice, Tenancy } from '../api/records';
import { useWriteSucceeded } from '../api/writes';
import { useCommand } from '../money/command';
import { FormDialog } from '../shared/form/FormDialog';
import { CalendarDay, Text } from '../shared/form/inputs';
import { Stacked } from '../shared/form/Stacked';
import { DepositHeldNotice } from '../tenancies/account/DepositHeldNotice';

export function InvoiceWriteOff({ invoice, onClose }: { invoice: Invoice; onClose: () => void }) {
  const send = useCommand<Adjustment>(`tenancies/${invoice.tenancy_id}/write-off`);
  const succeeded = useWriteSucceeded();
  const { data: tenancy } = useGetOne<Tenancy>('tenancies', { id: invoice.tenancy_id });
  const hasDeposit = invoice.lines.some((line) => line.kind === 'deposit');

  return (
    <FormDialog
      narrow
      title={`Write Off ${invoice.invoice_number}?`}
      submitLabel="Write Off"
      pendingLabel="Writing off..."
      failureMessage="Failed to write off invoice."
      initialValues={{ invoice_id: invoice.id, date: dayInSingapore() }}
      save={send}
      onSaved={(writeOff) => succeeded(`${formatDollars(writeOff.amount)} written off`, writeOff)}
      onClose={onClose}
    >
      <Stacked>
        <Typography>
          The {formatDollars(invoice.outstanding)} outstanding leaves the arrears and counts as bad
          debt{hasDeposit && ', except for any unpaid deposit, which is cancelled'}. If the tenant
          pays after all, void the write-off.
        </Typography>
        {tenancy && <DepositHeldNotice tenancy={tenancy} />}
        <Text source="reason" label="Reason" required autoFocus />
        <CalendarDay source="date" label="Date" />
      </Stacked>
    </FormDialog>
  );
}
