import { dayInSingapore } from '../../../../common/calendar';
import { toCents, toDollars } from '../../../../common/money';
import type { Tenancy } from '../../api/records';
import { Totals } from '../../money/Totals';
import { CalendarDay, Money } from '../../shared/form/inputs';
import { Outlook, OutlookNote } from '../../shared/form/Outlook';
import { useTyped } from '../../shared/form/suggestions';
import { useLiveBalance } from '../account/live-balance';
import { ActionDialog, type ActionProps } from './ActionDialog';

function RefundOutlook({ credit }: { credit: number }) {
  const amount = useTyped<number>('amount') ?? 0;
  const left = toDollars(toCents(credit) - toCents(amount));
  if (amount <= 0 || left < 0) return null;

  return (
    <Outlook title="Refund">
      <Totals
        lines={[
          ['Credit on the account', credit],
          ['Refund', -amount],
          ['Credit left', left],
        ]}
      />
      <OutlookNote>Rent that no run has billed yet is not counted.</OutlookNote>
    </Outlook>
  );
}

export default function RefundDialog({ tenancy, onClose }: ActionProps<Tenancy>) {
  const credit = -useLiveBalance(tenancy);

  return (
    <ActionDialog
      tenancy={tenancy}
      route="refund"
      title="Refund Credit"
      intro="This raises a bill to the main tenant, which you pay like any other. Credit that you leave pays the next invoice."
      submitLabel="Raise Refund"
      successMessage="Refund raised"
      initialValues={{ date: dayInSingapore(), amount: -tenancy.account_balance }}
      opens="bills"
      onClose={onClose}
    >
      <Money source="amount" label="Amount" required />
      <CalendarDay source="date" label="Date" required />
      <RefundOutlook credit={credit} />
    </ActionDialog>
  );
}
