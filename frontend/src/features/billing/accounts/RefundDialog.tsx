import { dayInSingapore } from '../../../../../common/calendar';
import { toCents, toDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { useLatest } from '../../../api/reads';
import { PreviewPanel } from '../../../records/commands/PreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { useInputValue } from '../../../ui/form/suggestions';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';
import {
  type ActionProps,
  TenancyActionDialog,
} from '../../leasing/tenancies/lifecycle/TenancyActionDialog';

const Input = inputFor('RefundCredit');

function RefundPreview({ credit }: { credit: number }) {
  const amount = useInputValue<number>('amount') ?? 0;
  const left = toDollars(toCents(credit) - toCents(amount));
  if (amount <= 0 || left < 0) return null;

  return (
    <PreviewPanel title="Refund">
      <Totals
        lines={[
          ['Credit on the account', credit],
          ['Refund', -amount],
          ['Credit left', left],
        ]}
      />
      <SecondaryText>Rent that no run has billed yet is not counted.</SecondaryText>
    </PreviewPanel>
  );
}

export default function RefundDialog({ tenancy }: ActionProps<Tenancy>) {
  const credit = -useLatest('tenancies', tenancy).account_balance;

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="refund"
      title="Refund Credit"
      intro="This raises a bill to the main tenant, which you pay like any other. Credit that you leave pays the next invoice."
      submitLabel="Raise Refund"
      successMessage="Refund raised"
      initialValues={{ date: dayInSingapore(), amount: -tenancy.account_balance }}
      opens="bills"
    >
      <Input source="amount" />
      <Input source="date" />
      <RefundPreview credit={credit} />
    </TenancyActionDialog>
  );
}
