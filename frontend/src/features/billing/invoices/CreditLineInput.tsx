import { SelectInput } from 'react-admin';
import { formatDollars } from '../../../../../common/money';
import type { Invoice } from '../../../api/generated/types';

/** Asks which line a credit note is for, so that waived parking does not count as lost rent. */
export function CreditLineInput({ invoice }: { invoice: Invoice }) {
  const choices = invoice.lines.flatMap(({ kind, description, amount }, index) =>
    kind === 'deposit' || amount < 0
      ? []
      : { id: index + 1, name: `${description}: ${formatDollars(amount)}` },
  );
  if (choices.length < 2) return null;

  return (
    <SelectInput
      source="line"
      label="Line"
      choices={choices}
      emptyText="All lines, from the first"
      translateChoice={false}
      helperText={false}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
    />
  );
}
