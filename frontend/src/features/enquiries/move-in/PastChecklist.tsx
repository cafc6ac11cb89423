import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { ChecklistCard, useChecklist } from './ChecklistCard';

/** Later it waits, folded, near the end of the page. A renewal has no move-in. */
export default function PastChecklist({ record }: RecordProps<'tenancies'>) {
  const { data, error, refetch } = useChecklist(record);
  if (record.renews_id ?? record.cancelled_on) return null;
  if (!data) return error && <LoadFailure error={error} onRetry={refetch} />;

  return !data.is_current && <ChecklistCard key={record.id} tenancy={record} checklist={data} />;
}
