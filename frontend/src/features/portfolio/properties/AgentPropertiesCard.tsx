import { Skeleton } from '@mui/material';
import { useAllRecords } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { LinkedProperty } from './LinkedProperty';
import { PropertyStatusBadge } from './PropertyStatusBadge';

export default function AgentPropertiesCard({ record: agent }: RecordProps<'agents'>) {
  const { data, error, refetch } = useAllRecords(
    'properties',
    { acquisition_agent_id: agent.id },
    { sortBy: 'property_name' },
  );

  return (
    <DetailCard title="Properties Brought">
      {!data && (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />)}
      {data?.length === 0 && <CardNote>No property names this agent in its acquisition.</CardNote>}
      {data?.map((property) => (
        <LinkedProperty
          key={property.id}
          property={property}
          badges={<PropertyStatusBadge status={property.operational_status} />}
        />
      ))}
    </DetailCard>
  );
}
