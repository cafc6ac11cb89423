import { later } from '../../../../../common/calendar';
import { inputFor } from '../../../records/form/FieldInput';
import { CheckboxInput } from '../../../ui/form/CheckboxInput';
import {
  type ActionProps,
  TenancyActionDialog,
} from '../../leasing/tenancies/lifecycle/TenancyActionDialog';

const Input = inputFor('EnterOpeningBalance');

interface OpeningForm {
  date: string;
  amount?: number | null;
  isCredit: boolean;
}

function toBody({ date, amount, isCredit }: OpeningForm) {
  return { date, amount: amount && isCredit ? -Math.abs(amount) : amount };
}

export default function OpeningBalanceDialog({ tenancy }: ActionProps) {
  const { start_date, bill_from } = tenancy;

  return (
    <TenancyActionDialog<OpeningForm>
      tenancy={tenancy}
      route="opening-balance"
      title="Opening Balance"
      intro="What the tenants owed when their billing began here, without the deposit. It does not count as income."
      submitLabel="Enter Opening Balance"
      successMessage="Opening balance entered"
      initialValues={{ date: later(start_date, bill_from ?? start_date), isCredit: false }}
      toBody={toBody}
    >
      <Input source="amount" />
      <CheckboxInput source="isCredit" label="They had paid this much in advance" />
      <Input source="date" />
    </TenancyActionDialog>
  );
}
