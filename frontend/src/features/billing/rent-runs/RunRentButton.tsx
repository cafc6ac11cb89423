import PlayArrow from '@mui/icons-material/PlayArrowOutlined';
import { lazy } from 'react';
import { ActionButton } from '../../../records/buttons/ActionButton';

const RunRentDialog = lazy(() => import('./RunRentDialog'));

/** `month` defaults to the current month. */
export function RunRentButton({ month }: { month?: string }) {
  return (
    <ActionButton
      action="create"
      resource="rent-runs"
      startIcon={<PlayArrow />}
      dialog={<RunRentDialog month={month} />}
    >
      Run Rent
    </ActionButton>
  );
}
