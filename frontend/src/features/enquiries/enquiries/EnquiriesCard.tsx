import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { ENQUIRY_TABLE } from './enquiry-parts';

export default function EnquiriesCard({ record }: RecordProps<'rooms'>) {
  return (
    <RelatedCard
      resource="enquiries"
      title="Open Enquiries"
      filter={{ room_id: record.id, is_open: 'true' }}
      table={ENQUIRY_TABLE}
      without={['Room', 'Source', 'Budget']}
      sortBy="status"
      empty="Nobody is asking about this room."
      action={<CreateButton resource="enquiries" defaults={{ room_id: record.id }} />}
    />
  );
}
