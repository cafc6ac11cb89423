import { PAYMENT_METHODS, ROOM_FURNISHINGS, YES_NO, YES_NO_PARTIAL } from '../../../common/options';
import type { Tenancy } from '../api/records';
import { toChoices } from '../shared/choices';
import { Folded } from '../shared/form/Folded';
import { Inline, Wide } from '../shared/form/FormSection';
import { CalendarDay, LongText, Money, OneOf, Quantity, Text, YesNo } from '../shared/form/inputs';
import { BillFromInput } from '../shared/lease/BillFromInput';
import { DepositInputs } from '../shared/lease/DepositInputs';
import { PeriodInputs } from '../shared/lease/PeriodInputs';
import { CorrectionOutlook } from './CorrectionOutlook';
import { LoweredDeposit } from './LoweredDeposit';

const ANSWERS = toChoices(YES_NO);
const EXTENTS = toChoices(YES_NO_PARTIAL);
const METHODS = toChoices(PAYMENT_METHODS);
const FURNISHINGS = toChoices(ROOM_FURNISHINGS);

interface TermsInputsProps {
  prefix?: string;
  startHint?: string;
  /** The tenancy that is being corrected. */
  saved?: Tenancy;
}

/** The terms on which a room is let. */
export function TermsInputs({ prefix = '', startHint, saved }: TermsInputsProps) {
  const at = (field: string) => prefix + field;
  const locked = saved?.money_posted;

  return (
    <>
      <PeriodInputs prefix={prefix} startHint={startHint} />
      {saved?.money_posted && <CorrectionOutlook tenancy={saved} />}
      <DepositInputs prefix={prefix} locked={locked} />
      {saved && !locked && saved.deposit_held > 0 && <LoweredDeposit tenancy={saved} />}
      <CalendarDay source={at('deposit_paid_date')} label="Deposit Paid Date" locked={locked} />
      <Quantity source={at('occupants_number')} label="Occupants" />
      <Inline>
        <Quantity source={at('payment_day')} label="Payment Day" />
        <OneOf source={at('payment_method')} label="Payment Method" choices={METHODS} />
      </Inline>
      <BillFromInput prefix={prefix} />
      <OneOf source={at('utilities_included')} label="Utilities Included" choices={EXTENTS} />
      <Money source={at('utility_cap')} label="Utility Cap" />
      <OneOf source={at('furniture_included')} label="Furniture Included" choices={EXTENTS} />
      <OneOf source={at('furnishing_status')} label="Furnishing Status" choices={FURNISHINGS} />

      <Folded title="Renewal" detail="Option, months and date">
        <Inline>
          <OneOf source={at('renewal_option')} label="Renewal Option" choices={ANSWERS} />
          <Quantity source={at('renewal_months')} label="Renewal Months" />
        </Inline>
        <CalendarDay source={at('renewal_date')} label="Renewal Date" />
      </Folded>

      <Folded
        title="Deposit Refund"
        detail={locked ? 'Filled in when the deposit is settled' : 'Amount, date and status'}
      >
        <Inline>
          <Money source={at('deposit_refund_amount')} label="Refund Amount" locked={locked} />
          <Text source={at('deposit_refund_status')} label="Refund Status" locked={locked} />
        </Inline>
        <CalendarDay source={at('deposit_refund_date')} label="Refund Date" locked={locked} />
        <Wide>
          <LongText source={at('deposit_refund_notes')} label="Refund Notes" />
        </Wide>
      </Folded>

      <Folded title="Termination" detail="Notice, penalty and dates">
        <YesNo source={at('termination_allowed')} label="Termination Allowed" />
        <Quantity source={at('termination_notice_days')} label="Notice Days" />
        <Money source={at('termination_penalty_amount')} label="Penalty Amount" />
        <Text source={at('termination_penalty_type')} label="Penalty Type" />
        <CalendarDay source={at('termination_requested_date')} label="Requested Date" />
        <CalendarDay source={at('termination_approved_date')} label="Approved Date" />
        <Wide>
          <LongText source={at('termination_notes')} label="Termination Notes" />
        </Wide>
      </Folded>
    </>
  );
}
