import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { ActionButton } from '../../../records/buttons/ActionButton';
import type { RecordProps } from '../../../records/registry/definitions';
import { ActionRow, DetailCard } from '../../../ui/cards/DetailCard';
import { PromiseDialog, RemovePromiseButton, useLatestPromise } from './PromiseDialog';

export default function PromiseCard({ record: tenancy }: RecordProps<'tenancies'>) {
  const { promise } = useLatestPromise(tenancy.id);
  if (!promise || promise.date < dayInSingapore()) return null;

  return (
    <DetailCard title="Promise to Pay">
      Will pay by <strong>{formatDay(promise.date)}</strong>. No reminder is emailed until that day
      has passed.
      <ActionRow>
        <ActionButton
          action="edit"
          resource="payment-promises"
          size="small"
          dialog={<PromiseDialog tenancyId={tenancy.id} />}
        >
          Change
        </ActionButton>
        <RemovePromiseButton promise={promise} />
      </ActionRow>
    </DetailCard>
  );
}
