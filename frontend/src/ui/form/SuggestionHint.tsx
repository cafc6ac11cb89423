import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useInputValue } from './suggestions';

interface SuggestionHintProps {
  source: string;
  value: string | number;
  /** The value as the button names it. */
  shown: string | null;
  /** Where the value comes from. */
  children: ReactNode;
}

/** The hint under an input that has a suggested value, with a button that applies the value. */
export function SuggestionHint({ source, value, shown, children }: SuggestionHintProps) {
  const { setValue, setFocus } = useFormContext();
  const isApplied = useInputValue(source) === value;

  function apply() {
    setValue(source, value);
    // The button disappears, so the focus moves to the input. That waits a frame, as a focused
    // input ignores a new value.
    requestAnimationFrame(() => setFocus(source));
  }

  return (
    <>
      {children}{' '}
      {!isApplied && (
        <Link
          component="button"
          type="button"
          underline="always"
          onClick={apply}
          sx={{ font: 'inherit', fontWeight: 600, verticalAlign: 'baseline' }}
        >
          Use {shown}
        </Link>
      )}
    </>
  );
}
