import { TextField } from '@mui/material';
import type { Choice } from '../../../ui/choices';
import { ChoiceOptions } from '../../../ui/ChoiceSelect';

interface MonthSelectProps {
  month: string;
  choices: Choice[];
  onChange: (to: string) => void;
}

export function MonthSelect({ month, choices, onChange }: MonthSelectProps) {
  return (
    <TextField
      select
      label="Month"
      value={month}
      onChange={(event) => onChange(event.target.value)}
      slotProps={{ select: { native: true } }}
      sx={{ maxWidth: { sm: 240 } }}
    >
      <ChoiceOptions choices={choices} />
    </TextField>
  );
}
