import Autorenew from '@mui/icons-material/Autorenew';
import { Skeleton } from '@mui/material';
import { lazy } from 'react';
import { formatPeriod } from '../../../../../common/calendar';
import type { LeaseSummary } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DeleteButton } from '../../../records/detail/DeleteButton';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { ActionRow, CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { Disclosure } from '../../../ui/Disclosure';
import { formatMoney } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { pathToHistory } from '../../../ui/paths';
import { LeaseStatusBadge } from '../lease-terms/LeaseStatusBadge';
import { lastDayOf } from '../lease-terms/period';
import { ChangeRentButton } from './ChangeRentButton';
import { LeaseFacts } from './LeaseFacts';

const LeaseCreate = lazy(() => import('./LeaseCreate'));

const LeaseEdit = lazy(() => import('./LeaseEdit'));
const LeaseRenew = lazy(() => import('./LeaseRenew'));

interface LeaseDetailsProps {
  lease: LeaseSummary;
  /** Only a property's last lease can be renewed. */
  isLast: boolean;
}

function LeaseDetails({ lease, isLast }: LeaseDetailsProps) {
  const openDialog = useOpenDialog();
  const resource = 'property-leases';
  const edit = <LeaseEdit record={lease} />;
  return (
    <>
      <LeaseFacts lease={lease} />
      <ActionRow>
        {isLast && !lease.handed_back_on && (
          <ActionButton
            action="edit"
            resource={resource}
            size="small"
            startIcon={<Autorenew />}
            dialog={<LeaseRenew lease={lease} />}
          >
            Renew Lease
          </ActionButton>
        )}
        <ChangeRentButton lease={lease} size="small" />
        <ActionButton action="edit" resource={resource} size="small" dialog={edit}>
          Edit Lease
        </ActionButton>
        <DeleteButton
          resource={resource}
          record={lease}
          explanation={`This soft-deletes lease ${lease.lease_id}, which covers ${formatPeriod(lease)}.`}
          showsEffects
          staysOnPage
          alternative={{ label: 'Edit Lease', onChoose: () => openDialog(edit) }}
        />
        <LinkButton to={pathToHistory(resource, lease.id)} size="small">
          Lease History
        </LinkButton>
      </ActionRow>
    </>
  );
}

/** Shows a property's current lease (or else its next or last) in full, and the others collapsed. */
export default function LeaseCards({ record: property }: RecordProps<'properties'>) {
  const { data, error, refetch } = useAllRecords(
    'property-leases',
    { property_id: property.id },
    { sortBy: 'start_date', order: 'DESC' },
  );

  // The property has a summary of this lease, which shows before the list has loaded.
  const shown = property.lease;
  const status = data?.find(({ id }) => id === shown?.id)?.status;
  const others = data?.filter(({ id }) => id !== shown?.id);

  const isLast = ({ id }: LeaseSummary) => id === data?.[0]?.id;

  const addButton = (
    <ActionButton
      action="create"
      resource="property-leases"
      variant="text"
      size="small"
      disabled={!data}
      dialog={<LeaseCreate propertyId={property.id} lastDay={lastDayOf(data ?? [])} />}
    >
      Add Lease
    </ActionButton>
  );

  return (
    <>
      {shown && (
        <DetailCard
          key={shown.id}
          title="Lease Information"
          action={status && <LeaseStatusBadge status={status} />}
        >
          <LeaseDetails lease={shown} isLast={isLast(shown)} />
        </DetailCard>
      )}

      <DetailCard title={shown ? 'Other Leases' : 'Leases'} action={addButton}>
        {!others && (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />)}
        {others?.length === 0 && (
          <CardNote>
            {shown ? 'No earlier or later leases.' : 'This property has no lease.'}
          </CardNote>
        )}
        {others?.map((lease) => (
          <Disclosure
            key={lease.id}
            title={
              <>
                {lease.lease_id} <LeaseStatusBadge status={lease.status} />
              </>
            }
            detail={`${formatPeriod(lease)} · ${formatMoney(lease.current_rent)} a month`}
          >
            <LeaseDetails lease={lease} isLast={isLast(lease)} />
          </Disclosure>
        ))}
      </DetailCard>
    </>
  );
}
