import type { RecordProps } from '../../../records/registry/definitions';
import { ChecklistCard, useChecklist } from './ChecklistCard';

/** Around a move-in, the checklist leads the tenancy's page. */
export default function CurrentChecklist({ record }: RecordProps<'tenancies'>) {
  const { data } = useChecklist(record);
  return data?.is_current && <ChecklistCard key={record.id} tenancy={record} checklist={data} />;
}
