import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { COMMISSION_TABLE } from './CommissionList';

export default function AgentCommissionsCard({ record: agent }: RecordProps<'agents'>) {
  const filter = { agent_id: agent.id };
  return (
    <RelatedCard
      resource="commissions"
      filter={filter}
      table={COMMISSION_TABLE}
      without={['Agent']}
      action={!agent.erased && <CreateButton resource="commissions" defaults={filter} />}
    />
  );
}
