import { Box, InputAdornment } from '@mui/material';
import type { ChangeEvent, ReactNode, WheelEvent } from 'react';
import { BooleanInput, NumberInput, SelectInput, TextInput } from 'react-admin';
import { dayInSingapore } from '../../../../common/calendar';
import { farDateWarning } from '../../../../common/far-dates';
import { YES_NO } from '../../../../common/options';
import { type Choice, toChoices } from '../choices';
import { asYesNo } from '../format';
import { useTyped } from './suggestions';

/** `required` only marks the input: the server decides, and words the error. */
export interface InputProps {
  source: string;
  label: string;
  required?: boolean;
  hint?: ReactNode;
  /** Shows its value, which the form keeps, but takes no typing. */
  locked?: boolean;
}

function common({ source, label, required, hint, locked }: InputProps) {
  return { source, label, isRequired: required, helperText: hint || false, readOnly: locked };
}

function htmlInput({ required }: InputProps) {
  // These forms describe other people, so the browser's memory of the user is no help.
  return { 'aria-required': required, autoComplete: 'off' };
}

interface TextProps extends InputProps {
  type?: 'email' | 'tel';
  placeholder?: string;
  autoFocus?: boolean;
  onChange?: (event: ChangeEvent<HTMLInputElement>) => void;
}

export function Text({ type, placeholder, autoFocus, onChange, ...input }: TextProps) {
  return (
    <TextInput
      {...common(input)}
      type={type}
      placeholder={placeholder}
      autoFocus={autoFocus}
      onChange={onChange}
      slotProps={{ htmlInput: htmlInput(input) }}
    />
  );
}

export function LongText(input: InputProps) {
  // A fixed height spares MUI's hidden measuring copy of the text.
  return <TextInput {...common(input)} multiline rows={3} />;
}

/** While the year that is typed is probably a slip, a warning takes the place of the hint. */
function useFarDateHint(input: InputProps): InputProps {
  const warning = farDateWarning(input.source, 'This', useTyped(input.source), dayInSingapore());
  if (!warning || input.locked) return input;

  const hint = (
    <Box component="span" role="alert" sx={{ color: 'warning.main', fontWeight: 600 }}>
      {warning}.
    </Box>
  );
  return { ...input, hint };
}

/** Holds `YYYY-MM-DD` as text, so that no time zone can shift it. */
export function CalendarDay(input: InputProps) {
  return (
    <TextInput
      {...common(useFarDateHint(input))}
      type="date"
      slotProps={{ htmlInput: { ...htmlInput(input), max: '9999-12-31' } }}
    />
  );
}

/** Scrolling a form with the pointer on a focused number would change that number unseen. */
function leaveOnWheel(event: WheelEvent<HTMLInputElement>) {
  event.currentTarget.blur();
}

function htmlNumberInput(input: InputProps) {
  return { ...htmlInput(input), onWheel: leaveOnWheel };
}

/** Nobody enters an amount a cent at a time, and the arrows are easily hit by a slip. */
const withoutArrows = {
  '& input': { appearance: 'textfield' },
  '& input::-webkit-inner-spin-button': { display: 'none' },
};

export function Quantity({ step = 1, ...input }: InputProps & { step?: number }) {
  return (
    <NumberInput
      {...common(input)}
      min={0}
      step={step}
      slotProps={{ htmlInput: htmlNumberInput(input) }}
    />
  );
}

export function Year(input: InputProps) {
  return <Quantity {...useFarDateHint(input)} />;
}

export function Money(input: InputProps) {
  const startAdornment = <InputAdornment position="start">S$</InputAdornment>;

  return (
    <NumberInput
      {...common(input)}
      min={0}
      step={0.01}
      sx={withoutArrows}
      slotProps={{ htmlInput: htmlNumberInput(input), input: { startAdornment } }}
    />
  );
}

export function OneOf({ choices, ...input }: InputProps & { choices: Choice[] }) {
  return (
    <SelectInput {...common(input)} choices={choices} emptyText="None" translateChoice={false} />
  );
}

/** A flag that may also be left unanswered. */
export function YesNo(input: InputProps) {
  return (
    <SelectInput
      {...common(input)}
      choices={toChoices(YES_NO)}
      emptyText="None"
      translateChoice={false}
      format={(flag?: boolean | null) => asYesNo(flag) ?? ''}
      parse={(answer: string) => (answer ? answer === 'Yes' : null)}
    />
  );
}

export function Toggle(input: InputProps) {
  // Left to itself it turns an unanswered flag into false, which would count as a change.
  return <BooleanInput {...common(input)} defaultValue={null} />;
}
