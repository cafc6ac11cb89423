import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { inputFor } from '../../../records/form/FieldInput';
import { InputRow } from '../../../ui/form/FormSection';

const DeductionInput = inputFor('Item');

interface Deduction {
  description: string | null;
  amount: number | null;
  /** Of one that the server offered. */
  source_id?: string;
}

/** Every key is set, or a new entry would show the values of the removed entry that had its index. */
const BLANK: Deduction = { description: null, amount: null };

interface DeductionsInputProps {
  hintFor?: (sourceId?: string) => string | undefined;
  /** Further buttons that add a deduction. They are given the sources that are in the list. */
  offers?: (listed: (string | undefined)[], add: (deduction: Deduction) => void) => ReactNode;
}

export function DeductionsInput({ hintFor, offers }: DeductionsInputProps) {
  const { fields, append, remove } = useFieldArray<{ deductions: Deduction[] }>({
    name: 'deductions',
  });

  return (
    <>
      {fields.map(({ id, source_id }, index) => (
        <div key={id} role="group" aria-label={`Deduction ${index + 1}`}>
          <InputRow widths="minmax(0, 1fr) 124px 22px">
            <DeductionInput
              prefix={`deductions.${index}.`}
              source="description"
              label="Deduction"
              placeholder="Cleaning"
              hint={hintFor?.(source_id)}
              autoFocus={!source_id}
            />
            <DeductionInput prefix={`deductions.${index}.`} source="amount" />
            <IconButton
              size="small"
              aria-label={`Remove Deduction ${index + 1}`}
              onClick={() => remove(index)}
              sx={{ mt: 3.5, mx: -0.5 }}
            >
              <Close fontSize="small" />
            </IconButton>
          </InputRow>
        </div>
      ))}
      {offers?.(
        fields.map(({ source_id }) => source_id),
        append,
      )}
      <Box sx={{ my: -0.5 }}>
        <Button size="small" startIcon={<Add />} onClick={() => append(BLANK)}>
          Add Deduction
        </Button>
      </Box>
    </>
  );
}

/** The deductions in the form, as a preview takes them. */
export function useDeductions() {
  const typed = useWatch<{ deductions?: Deduction[] }, 'deductions'>({ name: 'deductions' }) ?? [];
  // An amount counts as soon as it is typed, even before it has its description.
  return typed
    .filter(({ amount }) => amount)
    .map(({ description, amount, source_id }) => ({
      description: description?.trim() || 'Deduction',
      amount,
      source_id,
    }));
}
