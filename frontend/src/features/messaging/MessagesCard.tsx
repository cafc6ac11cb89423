import { RelatedCard } from '../../records/detail/RelatedCard';
import { MESSAGE_TABLE } from './message-table';

const FILTERS = { invoices: 'invoice_id', tenancies: 'account_id', tenants: 'recipient_id' };

interface MessagesCardProps {
  resource: keyof typeof FILTERS;
  record: { id: string };
}

export default function MessagesCard({ resource, record }: MessagesCardProps) {
  return (
    <RelatedCard
      resource="messages"
      filter={{ [FILTERS[resource]]: record.id }}
      table={MESSAGE_TABLE}
      without={resource === 'tenancies' ? ['About'] : ['To', 'About']}
      sortBy="message_number"
      empty="Nothing has been sent yet."
    />
  );
}
