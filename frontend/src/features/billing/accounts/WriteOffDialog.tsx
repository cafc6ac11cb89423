import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { useLatest } from '../../../api/reads';
import { inputFor } from '../../../records/form/FieldInput';
import {
  type ActionProps,
  TenancyActionDialog,
} from '../../leasing/tenancies/lifecycle/TenancyActionDialog';
import { DepositHeldNotice } from '../shared/DepositHeldNotice';

const Input = inputFor('WriteOffDebt');

export default function WriteOffDialog({ tenancy }: ActionProps<Tenancy>) {
  const balance = useLatest('tenancies', tenancy).account_balance;

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="write-off"
      title="Write Off"
      intro={`The ${formatDollars(balance)} that the account owes becomes a bad debt, except for any unpaid deposit, which is cancelled. A single invoice is written off on its own page.`}
      submitLabel="Write Off Debt"
      successMessage="Debt written off"
      initialValues={{ date: dayInSingapore() }}
      toBody={(values) => ({ ...values, whole_account: true })}
    >
      <DepositHeldNotice tenancy={tenancy} />
      <Input source="reason" autoFocus />
      <Input source="date" />
    </TenancyActionDialog>
  );
}
