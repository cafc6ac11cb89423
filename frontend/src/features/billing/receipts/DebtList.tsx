import { Alert, Box, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import type { OpenDebt } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { FieldInput } from '../../../records/form/FieldInput';
import { Amount } from '../../../ui/Amount';
import { CardNote } from '../../../ui/cards/DetailCard';
import { DotSeparated } from '../../../ui/DotSeparated';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';
import { type ManualAmounts, previewAllocation } from './allocation';

interface DebtListProps {
  debts: UseQueryResult<OpenDebt[]>;
  /** The receipt's amount. */
  dollars: number;
  chosen: ManualAmounts;
  /** Gives each debt an input, under `chosen` in the form. */
  isManual: boolean;
}

const item = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '8px 24px',
  mb: 1.5,
  pb: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
  '& .MuiFormControl-root': { m: 0, width: 170 },
};

function outcomeOf({ outstanding }: OpenDebt, paid: number): string {
  const left = toDollars(toCents(outstanding) - toCents(paid));
  if (left < 0) return 'More than is owed';
  if (left === 0) return 'Paid in full';
  return paid > 0 ? `${formatDollars(left)} left` : 'Not paid';
}

/** The open debts, and what a receipt will pay of each. */
export function DebtList({ debts: { data, error }, dollars, chosen, isManual }: DebtListProps) {
  if (error) return <Alert severity="error">{messageOf(error)}</Alert>;
  if (!data) return <CardNote>Loading what is owed...</CardNote>;
  if (data.length === 0) {
    return <CardNote>Nothing is owed. The money is kept as credit for the next invoice.</CardNote>;
  }

  const { paid, credit } = previewAllocation(data, dollars, chosen);
  const allocated = toDollars(toCents(dollars) - toCents(credit));

  return (
    <>
      <Box component="ul" aria-label="Open debts" sx={{ m: 0, p: 0 }}>
        {data.map((debt) => (
          <Box component="li" key={debt.id} sx={item}>
            <Box sx={{ flex: { xs: isManual ? '1 1 100%' : 1, sm: 1 }, overflowWrap: 'anywhere' }}>
              <Typography sx={{ fontWeight: 550 }}>{debt.description}</Typography>
              <SecondaryText>
                <DotSeparated
                  parts={[
                    debt.reference,
                    `Due ${formatDay(debt.due_date)}`,
                    `${formatDollars(debt.outstanding)} owed`,
                  ]}
                />
              </SecondaryText>
            </Box>
            {isManual && (
              <FieldInput
                source={`chosen.${debt.id}`}
                field={{ kind: 'money', label: `To ${debt.reference}` }}
              />
            )}
            <Box sx={{ minWidth: 124, textAlign: 'right' }}>
              <Amount dollars={paid[debt.id] ?? 0} strong />
              <SecondaryText>{outcomeOf(debt, paid[debt.id] ?? 0)}</SecondaryText>
            </Box>
          </Box>
        ))}
      </Box>
      <Box sx={{ maxWidth: { sm: 280 }, ml: 'auto' }}>
        <Totals
          lines={[
            ['Received', dollars],
            ['Allocated', allocated],
            [credit < 0 ? 'Over-allocated' : 'Kept as credit', Math.abs(credit)],
          ]}
        />
      </Box>
    </>
  );
}
