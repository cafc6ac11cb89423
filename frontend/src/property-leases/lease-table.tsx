import { dayInSingapore, daysBetween, formatPeriod } from '../../../common/calendar';
import { capitalise } from '../../../common/terms';
import type { PropertyLease } from '../api/records';
import { pathTo } from '../paths';
import { Badge } from '../shared/Badge';
import { asDay, asMoney } from '../shared/format';
import { LeaseStatusBadge } from '../shared/lease/LeaseStatusBadge';
import { EXPIRY_NOTICE_DAYS, timeLeft } from '../shared/lease/period';
import type { TableLayout } from '../shared/list/table';
import { DutyDeadline, isOverdue } from './DutyDeadline';

function expiry({ end_date }: PropertyLease) {
  const today = dayInSingapore();
  const left = timeLeft(end_date, today);
  const isSoon = daysBetween(today, end_date) <= EXPIRY_NOTICE_DAYS;
  return left && isSoon ? <Badge tone="orange">{left}</Badge> : left;
}

function dutyInWords({ stamp_duty_due_date: due }: PropertyLease) {
  return due && (isOverdue(due) ? 'Stamp duty overdue' : `Stamp duty due ${asDay(due)}`);
}

export const LEASE_TABLE: TableLayout<PropertyLease> = {
  linkTo: (lease) => pathTo('properties', lease.property_id),
  columns: [
    { label: 'ID', sortBy: 'lease_id', nowrap: true, render: (lease) => lease.lease_id },
    {
      label: 'Property Name',
      sortBy: 'property_name',
      primary: true,
      render: (lease) => lease.property.property_name,
    },
    {
      label: 'Start Date',
      sortBy: 'start_date',
      nowrap: true,
      render: (lease) => asDay(lease.start_date),
    },
    {
      label: 'End Date',
      sortBy: 'end_date',
      nowrap: true,
      render: (lease) => asDay(lease.end_date),
    },
    { label: 'Expires In', nowrap: true, render: expiry },
    {
      label: 'Monthly Rent',
      sortBy: 'monthly_rent',
      align: 'right',
      render: (lease) => asMoney(lease.monthly_rent),
    },
    {
      label: 'Stamp Duty',
      sortBy: 'stamp_duty_amount',
      align: 'right',
      render: (lease) => asMoney(lease.stamp_duty_amount),
    },
    {
      label: 'Duty Status',
      sortBy: 'stamp_duty_status',
      render: (lease) => lease.stamp_duty_status && capitalise(lease.stamp_duty_status),
    },
    {
      label: 'Duty Due Date',
      sortBy: 'stamp_duty_due_date',
      nowrap: true,
      render: (lease) => <DutyDeadline due={lease.stamp_duty_due_date} />,
    },
    {
      label: 'Status',
      sortBy: 'status',
      render: (lease) => <LeaseStatusBadge status={lease.status} />,
    },
  ],
  summary: (lease) => ({
    title: lease.property.property_name,
    details: [formatPeriod(lease), asMoney(lease.monthly_rent), dutyInWords(lease)],
    aside: <LeaseStatusBadge status={lease.status} />,
  }),
};
