import Autorenew from '@mui/icons-material/Autorenew';
import { Button } from '@mui/material';
import { Link } from 'react-router';
import { formatPeriod } from '../../../common/calendar';
import type { ShownLease } from '../api/records';
import { pathToHistory } from '../paths';
import { ActionButton } from '../shared/ActionButton';
import { ActionRow } from '../shared/detail/ActionRow';
import { DeleteButton } from '../shared/detail/DeleteButton';

interface LeaseActionsProps {
  lease: ShownLease;
  onEdit: () => void;
  /** Only a property's last lease can be renewed. */
  onRenew?: () => void;
}

export function LeaseActions({ lease, onEdit, onRenew }: LeaseActionsProps) {
  return (
    <ActionRow>
      {onRenew && (
        <ActionButton
          action="edit"
          resource="property-leases"
          size="small"
          startIcon={<Autorenew />}
          onClick={onRenew}
        >
          Renew Lease
        </ActionButton>
      )}
      <ActionButton action="edit" resource="property-leases" size="small" onClick={onEdit}>
        Edit Lease
      </ActionButton>
      <DeleteButton
        resource="property-leases"
        id={lease.id}
        title="Delete Lease?"
        explanation={`This soft-deletes lease ${lease.lease_id}, which covers ${formatPeriod(lease)}.`}
        successMessage="Lease deleted successfully"
        showsEffects
        inCard={{ label: 'Delete Lease' }}
        instead={{ label: 'Edit Lease', onChoose: onEdit }}
      />
      <Button component={Link} to={pathToHistory('property-leases', lease.id)} size="small">
        Lease History
      </Button>
    </ActionRow>
  );
}
