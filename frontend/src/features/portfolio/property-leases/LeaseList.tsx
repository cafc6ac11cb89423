import { dayInSingapore, daysBetween, formatPeriod } from '../../../../../common/calendar';
import type { PropertyLease } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { Badge } from '../../../ui/Badge';
import { formatMoney, formatOptionalDay } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';
import { LeaseStatusBadge } from '../lease-terms/LeaseStatusBadge';
import { EXPIRY_NOTICE_DAYS, timeLeft } from '../lease-terms/period';
import { DutyDeadline, isOverdue } from './DutyDeadline';

const { column, filter } = viewFields('property-leases');

function expiry({ end_date }: PropertyLease) {
  const today = dayInSingapore();
  const left = timeLeft(end_date, today);
  const isSoon = daysBetween(today, end_date) <= EXPIRY_NOTICE_DAYS;
  return left && isSoon ? <Badge tone="orange">{left}</Badge> : left;
}

function describeDuty({ stamp_duty_due_date: due }: PropertyLease) {
  return (
    due && (isOverdue(due) ? 'Stamp duty overdue' : `Stamp duty due ${formatOptionalDay(due)}`)
  );
}

const LEASE_TABLE: TableLayout<PropertyLease> = {
  linkTo: (lease) => pathTo('properties', lease.property_id),
  columns: [
    column('lease_id', { label: 'ID', nowrap: true }),
    {
      label: 'Property Name',
      sortBy: 'property_name',
      primary: true,
      render: (lease) => lease.property.property_name,
    },
    column('start_date'),
    column('end_date'),
    { label: 'Expires In', nowrap: true, render: expiry },
    column('current_rent', {
      label: 'Monthly Rent',
      render: (lease) => formatMoney(lease.current_rent),
    }),
    column('stamp_duty_amount', {
      label: 'Stamp Duty',
      render: (lease) => formatMoney(lease.stamp_duty_amount),
    }),
    column('stamp_duty_status', { label: 'Duty Status' }),
    column('stamp_duty_due_date', {
      label: 'Duty Due Date',
      render: (lease) => <DutyDeadline due={lease.stamp_duty_due_date} />,
    }),
    column('status', { render: (lease) => <LeaseStatusBadge status={lease.status} /> }),
  ],
  summary: (lease) => ({
    title: lease.property.property_name,
    details: [formatPeriod(lease), formatMoney(lease.current_rent), describeDuty(lease)],
    aside: <LeaseStatusBadge status={lease.status} />,
  }),
};

export default function LeaseList() {
  return (
    <ListPage
      resource="property-leases"
      table={LEASE_TABLE}
      sort={{ field: 'status', order: 'ASC' }}
      filters={[
        filter('status'),
        filter('stamp_duty_status', { label: 'Stamp Duty', all: 'All Stamp Duty' }),
      ]}
      emptyHint="A property's first lease is entered with the property, and later ones on its page."
      actions={null}
    />
  );
}
