import { RadioButtonGroupInput, required } from 'react-admin';
import { formatCents, type Cents } from '../../../common/money';

/** Asks what it means that less is held of a deposit that was paid before the books began. */
export function ExcessDepositInput({ excess }: { excess: Cents }) {
  if (excess <= 0) return null;

  return (
    <RadioButtonGroupInput
      source="excess_deposit"
      label={`What about the other ${formatCents(excess)}?`}
      choices={[
        { id: 'owed_back', name: 'It was paid, and is owed back as credit' },
        { id: 'correction', name: 'It was never paid: this is a correction' },
      ]}
      validate={required('Choose one')}
      translateChoice={false}
      row={false}
      sx={{ gridColumn: '1 / -1', m: 0 }}
    />
  );
}
