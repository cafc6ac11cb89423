import { Box, InputAdornment } from '@mui/material';
import { createElement, type ChangeEvent, type ReactNode, type WheelEvent } from 'react';
import { BooleanInput, NumberInput, SelectInput, TextInput, useRecordContext } from 'react-admin';
import { dayInSingapore, isDay } from '../../../../common/calendar';
import { farDateWarning } from '../../../../common/far-dates';
import { monthOf } from '../../../../common/months';
import { YES_NO } from '../../../../common/options';
import { COMMAND_FIELDS } from '../../api/generated/command-fields';
import type { Commands } from '../../api/generated/types';
import type { CommandName, FieldInfo, ResourceName } from '../../api/metadata';
import { toChoices } from '../../ui/choices';
import { FullWidth } from '../../ui/form/FormSection';
import { useInputValue } from '../../ui/form/suggestions';
import { formatYesNo } from '../../ui/format';
import { useClosedMonthNote } from '../closed-months';
import type { Picker } from '../registry/definitions';
import { RecordPicker } from './RecordPicker';

export interface InputOptions {
  label?: string;
  /** Only marks the input. The server validates, and words the error. */
  required?: boolean;
  hint?: ReactNode;
  /** The form keeps and sends the value, but the user cannot change it. */
  readOnly?: boolean;
  autoFocus?: boolean;
  placeholder?: string;
  /** Takes both columns of a section. */
  fullWidth?: boolean;
  /** `select` lets a flag stay unanswered. `year` warns of a number that is an unlikely year. */
  variant?: 'tel' | 'time' | 'select' | 'year';
  /** The date decides the month in which money counts. By default its name says whether it does. */
  isPosted?: boolean;
  step?: number;
  choiceLabel?: (choice: string) => string;
  /** The resource to pick from, where the backend's field does not name one. */
  reference?: ResourceName;
  picker?: Partial<Omit<Picker<never>, 'describe'>>;
  onChange?: (event: ChangeEvent<HTMLInputElement>) => void;
}

interface FieldInputProps extends InputOptions {
  /** The value's path in the form. */
  source: string;
  field: FieldInfo;
}

/** Scrolling a form with the pointer on a focused number would change that number unnoticed. */
function blurOnWheel(event: WheelEvent<HTMLInputElement>) {
  event.currentTarget.blur();
}

/** Nobody enters an amount a cent at a time, and the arrows are easy to click by accident. */
const withoutArrows = {
  '& input': { appearance: 'textfield' },
  '& input::-webkit-inner-spin-button': { display: 'none' },
};

function Control({ source, field, variant, ...options }: FieldInputProps) {
  const { label = field.label, required = field.required, hint, readOnly, autoFocus } = options;
  const common = { source, label, isRequired: required, helperText: hint || false, readOnly };
  const select = { ...common, emptyText: 'None', translateChoice: false };
  // These forms describe other people, so the browser's autofill is no help.
  const htmlInput = { 'aria-required': required, autoComplete: 'off' };
  const numberInput = { ...htmlInput, placeholder: options.placeholder, onWheel: blurOnWheel };
  const reference = options.reference ?? field.reference;

  if (reference) {
    const input = { source, label, required, hint, autoFocus };
    return <RecordPicker {...input} resource={reference} picker={options.picker} />;
  }
  if (field.choices) {
    return <SelectInput {...select} choices={toChoices(field.choices, options.choiceLabel)} />;
  }
  switch (field.kind) {
    case 'day': {
      // The form holds `YYYY-MM-DD` as text, so that no time zone can shift it.
      const slotProps = { htmlInput: { ...htmlInput, max: '9999-12-31' } };
      return <TextInput {...common} type="date" slotProps={slotProps} />;
    }
    case 'money': {
      const startAdornment = <InputAdornment position="start">S$</InputAdornment>;
      const slotProps = { htmlInput: numberInput, input: { startAdornment } };
      return (
        <NumberInput {...common} min={0} step={0.01} sx={withoutArrows} slotProps={slotProps} />
      );
    }
    case 'number': {
      const slotProps = { htmlInput: { ...numberInput, autoFocus } };
      return <NumberInput {...common} min={0} step={options.step ?? 1} slotProps={slotProps} />;
    }
    case 'flag':
      // Without a default, a switch turns an unanswered flag into false, which counts as a change.
      if (variant !== 'select') return <BooleanInput {...common} defaultValue={null} />;
      return (
        <SelectInput
          {...select}
          choices={toChoices(YES_NO)}
          format={(flag?: boolean | null) => formatYesNo(flag) ?? ''}
          parse={(answer: string) => (answer ? answer === 'Yes' : null)}
        />
      );
    default:
      // A fixed height avoids the hidden copy of the text with which MUI measures it.
      if (field.multiline) return <TextInput {...common} multiline rows={3} />;
      return (
        <TextInput
          {...common}
          type={field.email ? 'email' : variant}
          placeholder={options.placeholder}
          autoFocus={autoFocus}
          onChange={options.onChange}
          slotProps={{ htmlInput }}
        />
      );
  }
}

const POSTED_DATE = /(^|\.)(date|deposit_paid_date|opening_date)$/;

/** While the year is probably mistyped, or `note` is given, a warning replaces the hint. */
function DateControl({ note, ...props }: FieldInputProps & { note?: string }) {
  const value = useInputValue(props.source);
  const warning = farDateWarning(props.source, 'This', value, dayInSingapore()) ?? note;
  const alert = warning && !props.readOnly && (
    <Box component="span" role="alert" sx={{ color: 'warning.main', fontWeight: 600 }}>
      {warning}.
    </Box>
  );
  return <Control {...props} hint={alert || props.hint} />;
}

/** Says where a date in a closed month will count. A saved date that is left alone posts nothing. */
function PostedDateControl(props: FieldInputProps) {
  const value = useInputValue(props.source);
  const record = useRecordContext();
  const isSaved = record?.id !== undefined && record[props.source] === value;
  const note = useClosedMonthNote(isDay(value) && !isSaved ? monthOf(value) : undefined);
  return <DateControl {...props} note={note} />;
}

function controlFor({ field, variant, source, isPosted }: FieldInputProps) {
  if (field.kind === 'day' && (isPosted ?? POSTED_DATE.test(source))) return PostedDateControl;
  return field.kind === 'day' || variant === 'year' ? DateControl : Control;
}

/** The input that suits a field's kind. Forms usually reach it through `inputFor`. */
export function FieldInput(props: FieldInputProps) {
  const control = createElement(controlFor(props), props);
  return props.fullWidth ? <FullWidth>{control}</FullWidth> : control;
}

interface InputProps<Source> extends InputOptions {
  source: Source;
  /** For a command that is nested in the form's values: 'lease.' or 'tenants.0.'. */
  prefix?: string;
}

/** An input for any field of a command, with the label, required mark and choices of the backend. */
export function inputFor<Name extends CommandName>(command: Name) {
  const fields: Record<keyof Commands[Name], FieldInfo> = COMMAND_FIELDS[command];
  return function Input(props: InputProps<keyof Commands[Name] & string>) {
    const { source, prefix = '', ...options } = props;
    return <FieldInput {...options} source={prefix + source} field={fields[source]} />;
  };
}
