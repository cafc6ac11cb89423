import { ActionButton } from '../../../records/buttons/ActionButton';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { formatMoney, formatOptionalDay } from '../../../ui/format';
import { isUpForRenewal, RenewalStateBadge } from './RenewalStateBadge';
import RenewalStateDialog from './RenewalStateDialog';

export default function RenewalStateCard({ record: tenancy }: RecordProps<'tenancies'>) {
  const { end_date, offered_rent, renewal_state } = tenancy;
  // Once it is renewed or under notice, the page's summary says so, and nothing is left to ask.
  const isDecided =
    tenancy.renewed_as_id ?? tenancy.move_out_date ?? tenancy.termination_requested_date;
  if (isDecided || !isUpForRenewal(tenancy, end_date)) return null;

  const update = (
    <ActionButton
      action="edit"
      resource="tenancies"
      variant="text"
      color="primary"
      size="small"
      startIcon={null}
      aria-label="Update renewal state"
      dialog={<RenewalStateDialog tenancy={tenancy} />}
    >
      Update
    </ActionButton>
  );
  return (
    <FactsCard title="Renewal" action={update}>
      <Fact label="State" value={<RenewalStateBadge renewal={tenancy} />} />
      <Fact label="Ends On" value={formatOptionalDay(end_date)} />
      {offered_rent && renewal_state !== 'offered' && (
        <Fact label="Offered Rent" value={formatMoney(offered_rent)} />
      )}
    </FactsCard>
  );
}
