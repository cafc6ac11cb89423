import { formatDay } from '../../../../../common/calendar';
import type { LeaseSummary } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { FormSection } from '../../../ui/form/FormSection';
import { formatMoney } from '../../../ui/format';
import { renewalPeriod } from '../lease-terms/period';
import { payableRentOn } from '../lease-terms/rent';
import { DutyAmountInputs } from './LeaseInputs';

const Input = inputFor('RenewPropertyLease');
const LeaseInput = inputFor('PropertyLeaseFields');

export default function LeaseRenew({ lease }: { lease: LeaseSummary }) {
  const { security_deposit } = lease;
  const monthly_rent = payableRentOn(lease, lease.end_date);
  const send = useCommand(`property-leases/${lease.id}/renew`);

  return (
    <FormDialog
      title={`Renew Lease ${lease.lease_id}`}
      submitLabel="Renew Lease"
      pendingLabel="Renewing..."
      failureMessage="Failed to renew lease."
      initialValues={{ ...renewalPeriod(lease), monthly_rent, security_deposit }}
      save={({ start_date, ...terms }) => send(terms)}
      successMessage="Lease renewed"
    >
      <FormSection title="New Term">
        <LeaseInput
          source="start_date"
          required={false}
          hint={`${lease.lease_id} runs to ${formatDay(lease.end_date)}. Its other terms carry over.`}
          readOnly
        />
        <Input source="end_date" />
        <Input source="monthly_rent" hint={`It ends at ${formatMoney(monthly_rent)}`} />
        <Input
          source="security_deposit"
          hint={`Only what is above the present ${formatMoney(security_deposit ?? 0)} will be billed`}
        />
      </FormSection>
      <FormSection title="Stamp Duty">
        <DutyAmountInputs prefix="" />
      </FormSection>
    </FormDialog>
  );
}
