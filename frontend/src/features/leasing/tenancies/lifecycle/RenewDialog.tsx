import { formatDay } from '../../../../../../common/calendar';
import { renewalPeriod } from '../../../portfolio/lease-terms/period';
import { FirstInvoice, SuccessorInputs } from './SuccessorTerms';
import { type ActionProps, TenancyActionDialog } from './TenancyActionDialog';

export default function RenewDialog({ tenancy }: ActionProps) {
  const { monthly_rent, security_deposit } = tenancy;
  const { start_date, end_date } = renewalPeriod(tenancy);

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="renew"
      title="Renew"
      intro={`A new tenancy starts on ${formatDay(start_date)}. It takes over the tenants, the deposit and the payment reference.`}
      submitLabel="Renew Tenancy"
      successMessage="Tenancy renewed"
      initialValues={{ end_date, monthly_rent, security_deposit }}
      opens="tenancies"
    >
      <SuccessorInputs tenancy={tenancy} />
      <FirstInvoice tenancy={tenancy} start={start_date} />
    </TenancyActionDialog>
  );
}
