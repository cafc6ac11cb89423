import { Checkbox, FormControlLabel } from '@mui/material';
import { useController } from 'react-hook-form';

/** A checkbox that says something about the rest of the form, such as that a part does not apply. */
export function CheckboxInput({ source, label }: { source: string; label: string }) {
  const { field } = useController<Record<string, boolean>>({ name: source });

  return (
    <FormControlLabel
      label={label}
      control={<Checkbox size="small" />}
      checked={field.value}
      onChange={(_, checked) => field.onChange(checked)}
      sx={{ my: -1 }}
    />
  );
}
