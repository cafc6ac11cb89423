import { PAYMENT_METHODS, PROPERTY_FURNISHINGS, YES_NO } from '../../../common/options';
import { toChoices } from '../shared/choices';
import { Inline } from '../shared/form/FormSection';
import { Money, OneOf, Quantity } from '../shared/form/inputs';
import { BillFromInput } from '../shared/lease/BillFromInput';
import { DepositInputs } from '../shared/lease/DepositInputs';
import { PeriodInputs } from '../shared/lease/PeriodInputs';
import { LeaseCorrectionPreview } from './LeaseCorrectionPreview';
import { StampDutyInputs } from './StampDutyInputs';

const ANSWERS = toChoices(YES_NO);
const METHODS = toChoices(PAYMENT_METHODS);
const FURNISHINGS = toChoices(PROPERTY_FURNISHINGS);

/** The terms on which the operator leases a property from its landlords. */
export function LeaseInputs({ prefix = '', startHint }: { prefix?: string; startHint?: string }) {
  const at = (field: string) => prefix + field;

  return (
    <>
      <PeriodInputs prefix={prefix} startHint={startHint} />
      <LeaseCorrectionPreview prefix={prefix} />
      <DepositInputs prefix={prefix} />
      <Inline>
        <Quantity source={at('payment_day')} label="Payment Day" />
        <OneOf source={at('payment_method')} label="Payment Method" choices={METHODS} />
      </Inline>
      <BillFromInput prefix={prefix} />
      <Money source={at('goodfaith_deposit')} label="Good Faith Deposit" />
      <Inline>
        <OneOf source={at('renewal_option')} label="Renewal Option" choices={ANSWERS} />
        <Quantity source={at('renewal_months')} label="Renewal Months" />
      </Inline>
      <OneOf source={at('utilities_included')} label="Utilities Included" choices={ANSWERS} />
      <OneOf source={at('renovation_allowed')} label="Renovation Allowed" choices={ANSWERS} />
      <OneOf source={at('furniture_included')} label="Furniture Included" choices={ANSWERS} />
      <OneOf source={at('furnishing_status')} label="Furnishing Status" choices={FURNISHINGS} />
      <StampDutyInputs prefix={prefix} />
    </>
  );
}
