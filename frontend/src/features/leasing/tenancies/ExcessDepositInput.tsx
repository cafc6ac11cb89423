import {
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
  Radio,
  RadioGroup,
} from '@mui/material';
import { useId } from 'react';
import { useController } from 'react-hook-form';
import { type Cents, formatCents } from '../../../../../common/money';

const CHOICES = {
  owed_back: 'It was paid, and is owed back as credit',
  correction: 'It was never paid: this is a correction',
};

function Question({ excess }: { excess: Cents }) {
  const id = useId();
  const { field, fieldState } = useController<{ excess_deposit?: string }>({
    name: 'excess_deposit',
    // The API has a default for this field, but the form always asks.
    rules: { required: 'Choose one' },
  });
  const { ref, value = '', ...group } = field;

  return (
    <FormControl required error={fieldState.invalid} sx={{ gridColumn: '1 / -1', m: 0 }}>
      <FormLabel id={id} sx={{ typography: 'body2', fontWeight: 600, color: 'text.primary' }}>
        What about the other {formatCents(excess)}?
      </FormLabel>
      <RadioGroup {...group} value={value} aria-labelledby={id}>
        {Object.entries(CHOICES).map(([choice, label], index) => (
          <FormControlLabel
            key={choice}
            value={choice}
            label={label}
            control={
              <Radio size="small" slotProps={{ input: { ref: index === 0 ? ref : null } }} />
            }
          />
        ))}
      </RadioGroup>
      {fieldState.error && <FormHelperText>{fieldState.error.message}</FormHelperText>}
    </FormControl>
  );
}

/**
 * When a deposit paid before billing began is lowered, asks whether the excess is owed back or was
 * never paid.
 */
export function ExcessDepositInput({ excess }: { excess: Cents }) {
  return excess > 0 && <Question excess={excess} />;
}
