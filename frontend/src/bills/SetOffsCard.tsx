import type { Bill } from '../api/records';
import { AppliedCard } from '../money/AppliedCard';

/** A bill either passes its overpayment on or takes another's, never both. */
export function SetOffsCard({ setOffs }: { setOffs: Bill['set_offs'] }) {
  const [first] = setOffs;
  if (!first) return null;

  return (
    <AppliedCard
      title={first.amount > 0 ? 'Paid From Overpaid Bills' : 'Overpayment Set Against'}
      rows={setOffs.map((one) => ({ ...one, amount: Math.abs(one.amount) }))}
      empty=""
    />
  );
}
