import { formatDollars, toCents } from '../../../common/money';
import type { Tenancy } from '../api/records';
import { Outlook, OutlookNote } from '../shared/form/Outlook';
import { useTyped, useTypedDay } from '../shared/form/suggestions';
import { ExcessDepositInput } from './ExcessDepositInput';

/** In the edit form, once what is typed would leave less held of a deposit than there is. */
export function LoweredDeposit({ tenancy }: { tenancy: Tenancy }) {
  const { deposit_held } = tenancy;
  const deposit = useTyped<number>('security_deposit') ?? 0;
  const paidDate = useTypedDay('deposit_paid_date');

  if (paidDate || deposit === 0) {
    return <ExcessDepositInput excess={toCents(deposit_held) - toCents(deposit)} />;
  }
  return (
    <Outlook title="Deposit">
      <OutlookNote>
        Without a paid date, the {formatDollars(deposit_held)} counts as never paid, and the deposit
        is billed with the next rent.
      </OutlookNote>
    </Outlook>
  );
}
