import { useAllRecords } from '../../../api/reads';
import { useOutbox } from './outbox';
import { withChanges } from './unsent';

/** An inspection's items, with the changes on this device laid over them. */
export function useItems(inspectionId: string) {
  const query = useAllRecords(
    'inspection-items',
    { inspection_id: inspectionId },
    { sortBy: 'inspection_item_number' },
  );
  const outbox = useOutbox();
  const justSent = outbox.sent.filter(({ sentAt = 0 }) => sentAt >= query.dataUpdatedAt);
  const changes = [...justSent, ...outbox.unsent].filter(
    (one) => one.inspectionId === inspectionId,
  );

  return {
    query,
    items: query.data && withChanges(query.data, changes),
    unsent: changes.filter(({ sentAt }) => !sentAt),
  };
}
