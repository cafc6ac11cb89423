import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { formatPeriod } from '../../../../../common/calendar';
import type { Room, Tenancy } from '../../../api/generated/types';
import { EditButton } from '../../../records/form/form-buttons';
import { RecordLink } from '../../../records/links/RecordLink';
import { LoadFailure } from '../../../records/LoadFailure';
import { ActionRow, CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Disclosure } from '../../../ui/Disclosure';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { LeaseStatusBadge } from '../../portfolio/lease-terms/LeaseStatusBadge';
import { DeleteTenancyButton } from '../tenancies/DeleteTenancyButton';
import { DepositCard } from '../tenancies/DepositCard';
import { useTenanciesOfRoom } from '../tenancies/tenancy-queries';
import { tenantNames } from '../tenancies/tenancy';
import { TenantsCard } from '../tenancies/TenantsCard';
import { TermsFacts } from '../tenancies/TermsFacts';
import { TermsPrompt } from '../tenancies/TermsPrompt';

/** The first tenancy is expanded, and each of the others takes one line. */
function LeasesCard({ tenancies }: { tenancies: Tenancy[] }) {
  return (
    <DetailCard title="Lease Information">
      {tenancies.length === 0 && <CardNote>No lease information available.</CardNote>}
      {tenancies.map((tenancy, index) => (
        <Disclosure
          key={tenancy.id}
          startsOpen={index === 0}
          title={
            <>
              {tenancy.tenancy_id} <LeaseStatusBadge status={tenancy.status} />
            </>
          }
          detail={`${formatPeriod(tenancy)} · ${tenantNames(tenancy)}`}
        >
          <TermsFacts tenancy={tenancy} />
          <ActionRow>
            <EditButton resource="tenancies" record={tenancy} size="small" />
            <DeleteTenancyButton tenancy={tenancy} staysOnPage />
            <LinkButton to={pathTo('tenancies', tenancy.id)} size="small">
              View Tenancy
            </LinkButton>
          </ActionRow>
        </Disclosure>
      ))}
    </DetailCard>
  );
}

const linkTo = (tenancy: Tenancy) => (
  <RecordLink page="tenancies" id={tenancy.id}>
    {tenancy.tenancy_id}
  </RecordLink>
);

interface TenancyCardsProps {
  room: Room;
  /** Shown between the prompts for missing terms and the tenancy cards. */
  children: ReactNode;
}

/**
 * The tenancy cards of a room's page. The current tenancy comes first, or else the next, or else
 * the last.
 */
export function TenancyCards({ room, children }: TenancyCardsProps) {
  const { data, error, refetch } = useTenanciesOfRoom(room.id);

  const all = data ?? [];
  const current = all.find(({ id }) => id === room.tenancy?.id);
  const tenancies = current ? [current, ...all.filter((other) => other !== current)] : all;
  const [first] = tenancies;

  return (
    <>
      {tenancies.map((tenancy) => (
        <TermsPrompt key={tenancy.id} tenancy={tenancy} />
      ))}
      {children}
      {data ? (
        <>
          <TenantsCard tenancy={current} action={current && linkTo(current)} />
          <LeasesCard tenancies={tenancies} />
          {first && <DepositCard tenancy={first} action={linkTo(first)} />}
        </>
      ) : (
        <Card>{error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />}</Card>
      )}
    </>
  );
}
