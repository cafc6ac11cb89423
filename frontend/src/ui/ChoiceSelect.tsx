import { Select } from '@mui/material';
import type { Choice } from './choices';

interface ChoiceSelectProps {
  /** The accessible name. No label is shown. */
  label: string;
  value: string;
  choices: Choice[];
  onChange: (value: string) => void;
  /** Gives the select the width of a filter in a list's toolbar. */
  inToolbar?: boolean;
}

const toolbarWidth = { flex: { xs: '1 1 130px', sm: '0 0 168px' } };

export function ChoiceOptions({ choices }: { choices: Choice[] }) {
  return choices.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

/** A native select, for use outside forms. */
export function ChoiceSelect({ label, value, choices, onChange, inToolbar }: ChoiceSelectProps) {
  return (
    <Select
      native
      size="small"
      value={value}
      onChange={(event) => onChange(event.target.value)}
      inputProps={{ 'aria-label': label }}
      sx={inToolbar ? toolbarWidth : undefined}
    >
      <ChoiceOptions choices={choices} />
    </Select>
  );
}
