import { type Day, formatDay } from '../../../../../../common/calendar';
import { formatDollars } from '../../../../../../common/money';
import { useInputDay, useInputValue } from '../../../../ui/form/suggestions';
import { renewalPeriod } from '../../../portfolio/lease-terms/period';
import { payableRentOn } from '../../../portfolio/lease-terms/rent';
import { BillingCycleInput, EndingInput, useIsRolling } from '../BillingInputs';
import { StepPreview } from './StepPreview';
import { SuccessorAmounts, useSuccessorAmounts } from './SuccessorTerms';
import { type ActionProps, TenancyActionDialog } from './TenancyActionDialog';

function RenewalInputs({
  tenancy,
  start,
  lastRent,
}: ActionProps & { start: Day; lastRent: number }) {
  const rolling = useIsRolling();
  const typedEnd = useInputDay('end_date');
  const billing_cycle = useInputValue<string>('billing_cycle');
  const amounts = useSuccessorAmounts();

  const body = { ...amounts, billing_cycle, rolling, end_date: rolling ? null : typedEnd };
  const isWhole = amounts.monthly_rent && (rolling || typedEnd);
  return (
    <>
      <EndingInput />
      <SuccessorAmounts tenancy={tenancy} rentHint={`It ends at ${formatDollars(lastRent)}`} />
      <BillingCycleInput terms={{ start_date: start, billing_cycle }} />
      <StepPreview tenancy={tenancy} route="renew" body={isWhole ? body : null} />
    </>
  );
}

export default function RenewDialog({ tenancy }: ActionProps) {
  const { end_date: lastDay, security_deposit, billing_cycle, offered_rent } = tenancy;
  // A rolling tenancy is never renewed.
  if (!lastDay) return null;

  const { start_date, end_date } = renewalPeriod({ ...tenancy, end_date: lastDay });
  const lastRent = payableRentOn(tenancy, lastDay);
  const monthly_rent = offered_rent ?? lastRent;

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="renew"
      title="Renew"
      intro={`A new tenancy starts on ${formatDay(start_date)}. It takes over the tenants, the deposit, the monthly charges and the payment reference.`}
      submitLabel="Renew Tenancy"
      successMessage="Tenancy renewed"
      initialValues={{ end_date, rolling: false, monthly_rent, security_deposit, billing_cycle }}
      toBody={({ rolling, ...terms }) => (rolling ? { ...terms, rolling, end_date: null } : terms)}
      opens="tenancies"
    >
      <RenewalInputs tenancy={tenancy} start={start_date} lastRent={lastRent} />
    </TenancyActionDialog>
  );
}
