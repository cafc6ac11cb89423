import { ButtonBase } from '@mui/material';
import { lazy } from 'react';
import type { Day } from '../../../../../common/calendar';
import type { Vacancy } from '../../../api/generated/types';
import { mayAccess } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { describeRenewal, isUpForRenewal, RenewalStateBadge } from '../tenancies/RenewalStateBadge';

const RenewalStateDialog = lazy(() => import('../tenancies/RenewalStateDialog'));

const button = {
  minHeight: 24,
  borderRadius: 99,
  font: 'inherit',
  '&:hover span, &.Mui-focusVisible span': { textDecoration: 'underline' },
};

/** The renewal state of the tenancy that runs in a room. It opens the dialog that sets it. */
export function RenewalButton({ room, today }: { room: Vacancy; today: Day }) {
  const openDialog = useOpenDialog();
  const booking = room.bookings.findLast(({ is_own, start_date }) => is_own && start_date <= today);
  if (!booking || !isUpForRenewal(room, booking.end_date)) return null;

  const badge = <RenewalStateBadge renewal={room} />;
  if (booking.is_decided || !mayAccess('tenancies', 'edit')) return badge;

  const { renewal_state, offered_rent } = room;
  const tenancy = { ...booking, renewal_state, offered_rent };
  return (
    <ButtonBase
      aria-label={`${describeRenewal(room)}. Update the renewal state of ${booking.tenancy_id}`}
      onClick={() => openDialog(<RenewalStateDialog tenancy={tenancy} />)}
      sx={button}
    >
      {badge}
    </ButtonBase>
  );
}
