import { isAnniversary, periodStartDay } from '../../../../../common/rent-periods';
import type { Tenancy } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { formatCount } from '../../../ui/format';
import { RentChanges } from '../../portfolio/lease-terms/RentChanges';
import { cycleName } from './BillingInputs';
import { formatEndDate } from './end-date';
import { hasTerms } from './tenancy';

const { Field } = viewFields('tenancies');

export function TermsFacts({ tenancy }: { tenancy: Tenancy }) {
  return (
    <Facts>
      <Field record={tenancy} source="start_date" />
      <Field record={tenancy} source="end_date" value={formatEndDate(tenancy)} />
      <Fact label="Term" value={formatCount(tenancy.term, 'month')} />
      <Field record={tenancy} source="current_rent" label="Monthly Rent" />
      {hasTerms(tenancy) && (
        <RentChanges resource="tenancies" name={tenancy.tenancy_id} contract={tenancy} />
      )}
      <Field record={tenancy} source="security_deposit" />
      <Field record={tenancy} source="deposit_months" />
      <Field record={tenancy} source="utility_cap" />
      <Field record={tenancy} source="minor_repair_cap" />
      <Field record={tenancy} source="occupants_number" />
      <Field record={tenancy} source="furniture_included" />
      <Field record={tenancy} source="furnishing_status" />
      <Field record={tenancy} source="billing_cycle" value={cycleName(tenancy.billing_cycle)} />
      <Field
        record={tenancy}
        source="payment_day"
        {...(isAnniversary(tenancy) && { value: periodStartDay(tenancy) })}
      />
      <Field record={tenancy} source="payment_method" />
      <Field record={tenancy} source="utilities_included" />
      <Field record={tenancy} source="renewal_option" />
      <Field record={tenancy} source="renewal_months" />
      <Field record={tenancy} source="renewal_date" />
      <Field record={tenancy} source="bill_from" />
    </Facts>
  );
}
