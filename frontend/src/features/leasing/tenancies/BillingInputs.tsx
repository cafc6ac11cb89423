import { Box, Checkbox, FormControlLabel, TextField } from '@mui/material';
import { SelectInput } from 'react-admin';
import { useController, useWatch } from 'react-hook-form';
import { formatDay } from '../../../../../common/calendar';
import { shiftMonth } from '../../../../../common/months';
import { BILLING_CYCLES } from '../../../../../common/options';
import {
  type BillingCycle,
  isAnniversary,
  periodIn,
  periodMonthOf,
} from '../../../../../common/rent-periods';
import { inputFor } from '../../../records/form/FieldInput';
import { toChoices } from '../../../ui/choices';

const Input = inputFor('TenancyTerms');

export const useIsRolling = (prefix = '') =>
  Boolean(useWatch<Record<string, boolean | null>>({ name: `${prefix}rolling` }));

/** An end date, or Rolling in its place. A typed date is kept, in case Rolling is unticked. */
export function EndingInput({ prefix = '' }: { prefix?: string }) {
  const { field } = useController<Record<string, boolean | null>>({ name: `${prefix}rolling` });

  return (
    <Box sx={{ display: 'grid' }}>
      {field.value ? (
        <TextField label="End Date" value="None until notice is given" disabled fullWidth />
      ) : (
        <Input prefix={prefix} source="end_date" required />
      )}
      <FormControlLabel
        label="Rolling, with no end date"
        control={<Checkbox size="small" />}
        checked={Boolean(field.value)}
        onChange={(_, checked) => field.onChange(checked)}
        sx={{ mb: -1, justifySelf: 'start' }}
      />
    </Box>
  );
}

export const cycleName = (cycle: string | null) =>
  cycle === 'anniversary' ? 'Anniversary' : 'Calendar month';

function explainCycle(terms: BillingCycle): string {
  const month = periodMonthOf(terms, terms.start_date);
  const { first, last } = periodIn(terms, month);
  const prorated = first < terms.start_date ? ', prorated' : '';
  const opening = `The first period is ${formatDay(terms.start_date)} to ${formatDay(last)}${prorated}`;
  if (!isAnniversary(terms)) return `${opening}. Calendar months follow`;

  const next = periodIn(terms, shiftMonth(month, 1));
  return `${opening}. The next starts on ${formatDay(next.first)}, and each is due on its first day`;
}

interface BillingCycleInputProps {
  prefix?: string;
  /** Null until the form has a start date. */
  terms: BillingCycle | null;
}

/** A tenancy without a cycle is billed by calendar month, so there is no empty choice. */
export function BillingCycleInput({ prefix = '', terms }: BillingCycleInputProps) {
  return (
    <SelectInput
      source={`${prefix}billing_cycle`}
      label="Billing Cycle"
      choices={toChoices(BILLING_CYCLES, cycleName)}
      translateChoice={false}
      isRequired
      format={(cycle?: string | null) => cycle ?? 'calendar'}
      helperText={terms ? explainCycle(terms) : 'By calendar month, or monthly from the start date'}
    />
  );
}
