import { toCents, toDollars } from '../../../../../common/money';
import type { Bill } from '../../../api/generated/types';
import { Totals } from '../../../ui/Totals';

interface DebtTotalsProps {
  total: number;
  debt: Pick<Bill, 'credited' | 'outstanding' | 'voided_on'>;
  /** An invoice can also be written off or met by a deposit, so it is not always 'Paid'. */
  clearedLabel: string;
}

/** The totals of an invoice or a bill: amount, credited, paid and outstanding. */
export function DebtTotals({ total, debt, clearedLabel }: DebtTotalsProps) {
  const { credited, outstanding, voided_on } = debt;
  const cleared = toDollars(toCents(total) - toCents(credited) - toCents(outstanding));
  const deductions: [string, number][] = [
    ['Credited', -credited],
    [voided_on ? 'Voided' : clearedLabel, -cleared],
  ];

  return (
    <Totals
      lines={[
        ['Total', total],
        ...deductions.filter(([, dollars]) => dollars < 0),
        ['Outstanding', outstanding],
      ]}
    />
  );
}
