import { Box, TextField } from '@mui/material';
import { monthChoices } from '../../records/list/months';
import { DetailCard } from '../../ui/cards/DetailCard';
import { ChoiceOptions } from '../../ui/ChoiceSelect';
import type { ImportJob } from './use-import';

const grid = { display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2, maxWidth: 760 };

export function BillingCard({ job }: { job: ImportJob }) {
  const { billFrom, areDepositsHeld } = job.choices;
  const select = {
    select: true,
    disabled: job.busy === 'importing',
    slotProps: { select: { native: true } },
  };

  return (
    <DetailCard title="3. Say Where Billing Starts">
      <Box sx={grid}>
        <TextField
          {...select}
          label="First month to bill"
          helperText="Earlier rent is taken as paid, to landlords too"
          value={billFrom}
          onChange={({ target }) => job.change({ billFrom: target.value })}
        >
          <ChoiceOptions choices={monthChoices()} />
        </TextField>
        <TextField
          {...select}
          label="Deposits"
          helperText="Only of tenancies and leases that have begun"
          value={String(areDepositsHeld)}
          onChange={({ target }) => job.change({ areDepositsHeld: target.value === 'true' })}
        >
          <option value="true">Are paid and held already</option>
          <option value="false">Are still to be billed</option>
        </TextField>
      </Box>
    </DetailCard>
  );
}
