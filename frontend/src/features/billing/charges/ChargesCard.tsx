import { Box } from '@mui/material';
import { dayInSingapore } from '../../../../../common/calendar';
import type { ChargeView as Charge } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { LinkButton } from '../../../ui/links';
import { formatCount } from '../../../ui/format';
import { pathTo, pathToFiltered } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import type { TableLayout } from '../../../ui/table/table';
import { nearestDayOf } from '../../leasing/tenancies/tenancy';
import { isUnbilled, useSchedule } from '../shared/schedule';
import { ChargeBadge, datesOf, rateOf } from './charge';
import { AddChargeButtons, ChargeMenu } from './charge-actions';

const statusAndMenu = (charge: Charge) => (
  <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 0.5 }}>
    <ChargeBadge charge={charge} />
    <ChargeMenu charge={charge} />
  </Box>
);

const TABLE: TableLayout<Charge> = {
  linkTo: ({ id }) => pathTo('charges', id),
  columns: [
    { label: 'Description', primary: true, render: (charge) => charge.description },
    { label: 'When', render: datesOf },
    { label: 'Amount', align: 'right', nowrap: true, render: rateOf },
    { label: 'Status', render: statusAndMenu },
  ],
  summary: (charge) => ({
    title: charge.description,
    details: [rateOf(charge), datesOf(charge)],
    aside: statusAndMenu(charge),
  }),
};

/** Each month adds one of these, and together they would bury what was agreed. */
const isBilledShare = ({ bill_id, status }: Charge) => bill_id !== null && status === 'billed';

/** A tenancy's charges and discounts, with those that it has taken over from an earlier tenancy. */
export default function ChargesCard({ record: tenancy }: RecordProps<'tenancies'>) {
  const filter = { tenancy_id: tenancy.id };
  const { data, error, refetch } = useAllRecords('charges', filter, { sortBy: 'charge_number' });
  const schedule = useSchedule(tenancy.id);
  const isOpen = !tenancy.cancelled_on && tenancy.status !== 'awaiting_terms';
  if (!isOpen && !data?.length) return null;

  // What is agreed at the signing applies from the first day that is billed.
  const isNew = schedule.data && isUnbilled(schedule.data);
  const start = nearestDayOf(tenancy, isNew ? (tenancy.bill_from ?? '') : dayInSingapore());
  const add = isOpen && !schedule.isPending && (
    <Box
      sx={{
        display: 'flex',
        flexDirection: { xs: 'column', sm: 'row' },
        alignItems: 'start',
        flexShrink: 0,
        columnGap: 1,
        py: 0.5,
      }}
    >
      <AddChargeButtons tenancyId={tenancy.id} start={start} />
    </Box>
  );

  function content() {
    if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
    if (data.length === 0) {
      return <CardNote>Parking, cleaning or a discount can go on the rent invoices.</CardNote>;
    }
    const rows = data.filter((charge) => !isBilledShare(charge));
    return (
      <>
        {rows.length > 0 && <DataTable label="Charges & Discounts" table={TABLE} rows={rows} />}
        {rows.length < data.length && (
          <Box
            sx={{ p: 1, borderTop: rows.length && 1, borderColor: 'divider', textAlign: 'center' }}
          >
            <LinkButton to={pathToFiltered('charges', filter)} size="small">
              View all, with {formatCount(data.length - rows.length, 'billed share')} of utilities
            </LinkButton>
          </Box>
        )}
      </>
    );
  }

  return (
    <DetailCard title="Charges & Discounts" action={add} flush={data?.length !== 0}>
      {content()}
    </DetailCard>
  );
}
