import { Typography } from '@mui/material';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useInputValue } from '../../../ui/form/suggestions';
import { formatMoney } from '../../../ui/format';
import type { Renewal } from './RenewalStateBadge';

const Input = inputFor('SetRenewalState');

export interface RenewingTenancy extends Renewal {
  id: string;
  tenancy_id: string;
  current_rent: number | null;
}

const hasOffer = (state: unknown) => state === 'offered' || state === 'accepted';

function OfferedRentInput({ tenancy }: { tenancy: RenewingTenancy }) {
  const state = useInputValue<string>('renewal_state');
  const hint = `Now ${formatMoney(tenancy.current_rent)} a month`;
  return hasOffer(state) && <Input source="offered_rent" hint={hint} />;
}

export default function RenewalStateDialog({ tenancy }: { tenancy: RenewingTenancy }) {
  const send = useCommand(`tenancies/${tenancy.id}/renewal-state`);

  return (
    <FormDialog<Renewal, unknown>
      narrow
      title={`Renewal · ${tenancy.tenancy_id}`}
      successMessage="Renewal state saved"
      failureMessage="Failed to save the renewal state."
      initialValues={{ renewal_state: tenancy.renewal_state, offered_rent: tenancy.offered_rent }}
      save={({ renewal_state, offered_rent }) =>
        send({ renewal_state, ...(hasOffer(renewal_state) && { offered_rent }) })
      }
    >
      <Typography color="textSecondary">
        This tells the team where the talks stand. Nothing is booked or billed until the tenancy is
        renewed.
      </Typography>
      <Input source="renewal_state" />
      <OfferedRentInput tenancy={tenancy} />
    </FormDialog>
  );
}
