import { Box } from '@mui/material';
import { type Day, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { Fact } from '../../../ui/cards/Facts';
import { type RentProps, WithdrawRentDialog } from './rent-dialogs';

interface RentChangesProps extends RentProps {
  contract: RentProps['contract'] & { end_date: Day | null; cancelled_on?: Day | null };
}

const item = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
  minHeight: 40,
  px: 1.5,
  py: 0.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

const list = { m: 0, mt: 0.5, p: 0, border: 1, borderColor: 'divider', borderRadius: 1.25 };

const describeRent = (dollars: number) =>
  dollars === 0 ? 'Rent-free' : `${formatDollars(dollars)} a month`;

/** A fact that lists the starting rent and each change, if the rent changes at all. */
export function RentChanges(props: RentChangesProps) {
  const { monthly_rent, rent_changes, end_date, cancelled_on } = props.contract;
  if (rent_changes.length === 0) return null;

  const changes = (
    <Box component="ul" aria-label="Rent Changes" sx={list}>
      <Box component="li" sx={item}>
        {describeRent(monthly_rent)} at the start
      </Box>
      {rent_changes.map(({ from, monthly_rent: rent }) => (
        <Box component="li" key={from} sx={item}>
          <span>
            {describeRent(rent)} from {formatDay(from)}
            {end_date && from > end_date && ', which is after the end'}
          </span>
          {!cancelled_on && (
            <ActionButton
              action="edit"
              resource={props.resource}
              variant="text"
              color="primary"
              size="small"
              startIcon={null}
              aria-label={`Withdraw the change on ${formatDay(from)}`}
              dialog={<WithdrawRentDialog {...props} from={from} />}
              sx={{ flexShrink: 0 }}
            >
              Withdraw
            </ActionButton>
          )}
        </Box>
      ))}
    </Box>
  );
  return <Fact label="Rent Changes" value={changes} wide />;
}
