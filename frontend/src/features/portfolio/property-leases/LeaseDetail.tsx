import { DetailPage } from '../../../records/detail/DetailPage';
import { EditButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { LeaseStatusBadge } from '../lease-terms/LeaseStatusBadge';
import { ChangeRentButton } from './ChangeRentButton';
import { LeaseFacts } from './LeaseFacts';

/** One lease and its history. Leases are added and deleted on their property's page. */
export default function LeaseDetail(props: RecordProps<'property-leases'>) {
  const lease = props.record;
  return (
    <DetailPage
      title={`Lease of ${lease.property.property_name}`}
      subtitle={lease.lease_id}
      badge={<LeaseStatusBadge status={lease.status} />}
      actions={
        <>
          <LinkButton to={pathTo('properties', lease.property_id)}>View Property</LinkButton>
          <ChangeRentButton lease={lease} />
          <EditButton {...props} />
        </>
      }
    >
      <DetailCard title="Lease Information">
        <LeaseFacts lease={lease} />
      </DetailCard>
    </DetailPage>
  );
}
