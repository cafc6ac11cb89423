import { Box, Chip, FormLabel } from '@mui/material';
import { useId } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Choice } from '../../../ui/choices';
import { useInputValue } from '../../../ui/form/suggestions';

interface QuickChoicesProps {
  source: string;
  label: string;
  /** For choices under an input of the same value, whose label is showing already. */
  hidesLabel?: boolean;
  choices: Choice[];
}

const caption = {
  display: 'block',
  mb: '5px',
  color: 'text.primary',
  fontSize: '0.8125rem',
  fontWeight: 500,
};
const chip = { '@media (pointer: coarse)': { height: 40, borderRadius: 99 } };

/** The usual values of an input, each set in one tap. */
export function QuickChoices({ source, label, hidesLabel, choices }: QuickChoicesProps) {
  const { setValue, clearErrors } = useFormContext();
  const value = useInputValue(source);
  const labelId = useId();

  function choose(id: string) {
    setValue(source, id);
    clearErrors(source);
  }

  return (
    <div role="group" aria-labelledby={labelId}>
      <FormLabel component="span" id={labelId} sx={[caption, !!hidesLabel && { display: 'none' }]}>
        {label}
      </FormLabel>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {choices.map(({ id, name }) => (
          <Chip
            key={id}
            label={name}
            aria-pressed={id === value}
            {...(id === value ? { color: 'primary' } : { variant: 'outlined' })}
            onClick={() => choose(id)}
            sx={chip}
          />
        ))}
      </Box>
    </div>
  );
}
