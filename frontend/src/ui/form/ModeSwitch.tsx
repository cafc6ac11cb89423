import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useController } from 'react-hook-form';
import type { Choice } from '../choices';

interface ModeSwitchProps {
  /** A value of the form that only chooses which inputs show; it is never sent. */
  source: string;
  label: string;
  modes: Choice[];
}

export function ModeSwitch({ source, label, modes }: ModeSwitchProps) {
  const { field } = useController<Record<string, string>>({ name: source });

  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      aria-label={label}
      value={field.value}
      onChange={(_, mode: string | null) => mode && field.onChange(mode)}
    >
      {modes.map(({ id, name }) => (
        <ToggleButton key={id} value={id}>
          {name}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
