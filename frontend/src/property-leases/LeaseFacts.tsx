import { capitalise } from '../../../common/terms';
import type { ShownLease } from '../api/records';
import { Fact, Facts } from '../shared/detail/Facts';
import { asCount, asDay, asMoney } from '../shared/format';
import { DutyDeadline } from './DutyDeadline';

export function LeaseFacts({ lease }: { lease: ShownLease }) {
  const dutyStatus = lease.stamp_duty_status && capitalise(lease.stamp_duty_status);

  return (
    <Facts>
      <Fact label="Lease ID" value={lease.lease_id} />
      <Fact label="Start Date" value={asDay(lease.start_date)} />
      <Fact label="End Date" value={asDay(lease.end_date)} />
      <Fact label="Term" value={asCount(lease.term, 'month')} />
      <Fact label="Monthly Rent" value={asMoney(lease.monthly_rent)} />
      <Fact label="Security Deposit" value={asMoney(lease.security_deposit)} />
      <Fact label="Deposit Months" value={lease.deposit_months} />
      <Fact label="Good Faith Deposit" value={asMoney(lease.goodfaith_deposit)} />
      <Fact label="Payment Day" value={lease.payment_day} />
      <Fact label="Payment Method" value={lease.payment_method} />
      <Fact label="Renewal Option" value={lease.renewal_option} />
      <Fact label="Renewal Months" value={lease.renewal_months} />
      <Fact label="Utilities Included" value={lease.utilities_included} />
      <Fact label="Renovation Allowed" value={lease.renovation_allowed} />
      <Fact label="Furniture Included" value={lease.furniture_included} />
      <Fact label="Furnishing Status" value={lease.furnishing_status} />
      <Fact label="Stamp Duty Amount" value={asMoney(lease.stamp_duty_amount)} />
      <Fact label="Stamp Duty Status" value={dutyStatus} />
      <Fact label="Stamp Duty Due Date" value={<DutyDeadline due={lease.stamp_duty_due_date} />} />
      <Fact label="Stamp Duty Paid Date" value={asDay(lease.stamp_duty_paid_date)} />
      <Fact label="Signed Date" value={asDay(lease.signed_date)} />
      <Fact label="Bill From" value={asDay(lease.bill_from)} />
    </Facts>
  );
}
