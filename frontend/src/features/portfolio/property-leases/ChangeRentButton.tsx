import PriceChange from '@mui/icons-material/PriceChangeOutlined';
import type { LeaseSummary } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { ChangeRentDialog } from '../lease-terms/rent-dialogs';

export function ChangeRentButton({ lease, size }: { lease: LeaseSummary; size?: 'small' }) {
  const resource = 'property-leases';
  return (
    <ActionButton
      action="edit"
      resource={resource}
      size={size}
      startIcon={<PriceChange />}
      dialog={<ChangeRentDialog resource={resource} name={lease.lease_id} contract={lease} />}
    >
      Change Rent
    </ActionButton>
  );
}
