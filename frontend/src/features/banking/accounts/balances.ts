import type { MoneyAccount, MoneyAccountBalance } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';

/** Returns a function that gives an account's balance in the books, once that has loaded. */
export function useBookBalances() {
  const { data } = useJson<MoneyAccountBalance[]>('money-accounts/balances');
  return ({ id }: MoneyAccount) =>
    data && (data.find(({ bank_account_id }) => bank_account_id === id)?.balance ?? 0);
}
