import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { addDays, dayInSingapore, formatDay } from '../../../../../common/calendar';
import { VISIT_DAYS_AHEAD } from '../../../../../common/recurrence';
import type { Service, WorkOrder } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { LinkButton } from '../../../ui/links';
import { pathToFiltered } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { nextDates } from './rhythm';
import { type Visit, visitsOf, visitTable } from './visit-table';

const LATER_DATES_SHOWN = 4;
const PAST_VISITS_SHOWN = 8;

interface VisitsCardProps {
  title: string;
  service: Service;
  list: { data?: WorkOrder[]; error: unknown; refetch: () => unknown };
  toVisits: (orders: WorkOrder[]) => Visit[];
  empty: string;
  action?: ReactNode;
}

function VisitsCard({ title, service, list, toVisits, empty, action }: VisitsCardProps) {
  const visits = list.data && toVisits(list.data);

  function content() {
    if (visits?.length === 0) return <CardNote>{empty}</CardNote>;
    if (visits) return <DataTable label={title} table={visitTable(service)} rows={visits} />;
    return list.error ? (
      <LoadFailure error={list.error} onRetry={list.refetch} />
    ) : (
      <SkeletonRows />
    );
  }
  return (
    <DetailCard title={title} action={action} flush={visits?.length !== 0}>
      {content()}
    </DetailCard>
  );
}

/** The next few dates that are too far off to be work orders. */
function laterVisits(service: Service, made: Visit[]): Visit[] {
  const { status, leased_until } = service;
  if (status !== 'active' || !leased_until) return [];

  const from = addDays(dayInSingapore(), VISIT_DAYS_AHEAD + 1);
  return nextDates(service, from, LATER_DATES_SHOWN)
    .filter((date) => date <= leased_until && !made.some((visit) => visit.date === date))
    .map((date) => ({ date, day: date }));
}

function whyNoVisits({ status, last_date, leased_until }: Service): string {
  if (status === 'paused') return 'No visits are made while it is paused.';
  if (!leased_until) return 'No visits are made while the property has no lease.';
  if (last_date && last_date <= leased_until) return 'It has no more dates.';
  return `The property is leased until ${formatDay(leased_until)}. Visits go on once the lease is renewed.`;
}

export function UpcomingVisitsCard({ service }: { service: Service }) {
  const list = useAllRecords('maintenance', { service_id: service.id, from: dayInSingapore() });

  function toVisits(orders: WorkOrder[]) {
    const made = visitsOf(orders);
    return [...made.filter(({ order }) => !order?.withdrawn), ...laterVisits(service, made)].sort(
      (one, other) => one.day.localeCompare(other.day),
    );
  }
  return (
    <VisitsCard
      title="Upcoming Visits"
      empty={whyNoVisits(service)}
      {...{ service, list, toVisits }}
    />
  );
}

export function PastVisitsCard({ service }: { service: Service }) {
  const filter = { service_id: service.id };
  const list = useGetList<WorkOrder>('maintenance', {
    filter: { ...filter, to: addDays(dayInSingapore(), -1) },
    sort: { field: 'scheduled_date', order: 'DESC' },
    pagination: { page: 1, perPage: PAST_VISITS_SHOWN },
  });
  const viewAll = (list.total ?? 0) > PAST_VISITS_SHOWN && (
    <LinkButton to={pathToFiltered('maintenance', filter)} size="small">
      View All
    </LinkButton>
  );
  return (
    <VisitsCard
      title="Past Visits"
      empty="No visits yet."
      action={viewAll}
      toVisits={visitsOf}
      {...{ service, list }}
    />
  );
}
