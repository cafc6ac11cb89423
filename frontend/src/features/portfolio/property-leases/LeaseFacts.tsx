import type { LeaseSummary } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { formatCount } from '../../../ui/format';
import { RentChanges } from '../lease-terms/RentChanges';
import { DutyDeadline } from './DutyDeadline';

const { Field } = viewFields('property-leases');

export function LeaseFacts({ lease }: { lease: LeaseSummary }) {
  return (
    <Facts>
      <Field record={lease} source="lease_id" />
      <Field record={lease} source="start_date" />
      <Field record={lease} source="end_date" />
      {lease.handed_back_on && <Field record={lease} source="handed_back_on" />}
      <Fact label="Term" value={formatCount(lease.term, 'month')} />
      <Field record={lease} source="current_rent" label="Monthly Rent" />
      <RentChanges resource="property-leases" name={lease.lease_id} contract={lease} />
      <Field record={lease} source="security_deposit" />
      <Field record={lease} source="deposit_months" />
      <Field record={lease} source="goodfaith_deposit" />
      <Field record={lease} source="deposit_paid_date" />
      <Field record={lease} source="payment_day" />
      <Field record={lease} source="payment_method" />
      <Field record={lease} source="renewal_option" />
      <Field record={lease} source="renewal_months" />
      <Field record={lease} source="utilities_included" />
      <Field record={lease} source="renovation_allowed" />
      <Field record={lease} source="furniture_included" />
      <Field record={lease} source="furnishing_status" />
      <Field record={lease} source="minor_repair_cap" />
      <Field record={lease} source="stamp_duty_amount" />
      <Field record={lease} source="stamp_duty_status" />
      <Fact label="Stamp Duty Due Date" value={<DutyDeadline due={lease.stamp_duty_due_date} />} />
      <Field record={lease} source="stamp_duty_paid_date" />
      <Field record={lease} source="signed_date" />
      <Field record={lease} source="bill_from" />
    </Facts>
  );
}
