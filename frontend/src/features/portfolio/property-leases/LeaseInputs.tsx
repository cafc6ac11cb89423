import { get, useFormState } from 'react-hook-form';
import { formatDay } from '../../../../../common/calendar';
import { stampDutyDeadline } from '../../../../../common/singapore/leases';
import { STAMP_DUTY } from '../../../../../common/singapore/rules';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { InputRow } from '../../../ui/form/FormSection';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { useInputDay, useInputValue } from '../../../ui/form/suggestions';
import { formatMoney } from '../../../ui/format';
import { stampDutyOf } from '../lease-terms/rent';
import {
  BillFromInput,
  DepositInputs,
  PeriodInputs,
  useInputPeriod,
  useSavedRentChanges,
} from '../lease-terms/term-inputs';

const Input = inputFor('PropertyLeaseFields');

/**
 * Previews the effect of changing a saved lease's dates, rent or deposit. It is hidden until one of them
 * changes.
 */
function LeaseCorrectionPreview({ prefix }: { prefix: string }) {
  const { defaultValues } = useFormState();
  const id = useInputValue<string>(`${prefix}id`);
  const terms = {
    start_date: useInputDay(`${prefix}start_date`),
    end_date: useInputDay(`${prefix}end_date`),
    monthly_rent: useInputValue<number>(`${prefix}monthly_rent`),
    bill_from: useInputDay(`${prefix}bill_from`),
    security_deposit: useInputValue<number>(`${prefix}security_deposit`),
    deposit_paid_date: useInputDay(`${prefix}deposit_paid_date`),
  };

  const isWhole = id && terms.start_date && terms.end_date && terms.monthly_rent;
  const isChanged = Object.entries(terms).some(
    ([name, value]) => value !== (get(defaultValues, prefix + name) ?? null),
  );
  const body = isWhole && isChanged ? terms : null;

  return <CommandPreviewPanel preview={useCommandPreview(`property-leases/${id}/correct`, body)} />;
}

function useDeadlineHint(prefix: string): string | undefined {
  const signed = useInputDay(`${prefix}signed_date`);
  const start = useInputDay(`${prefix}start_date`);
  const from = signed ?? start;
  if (!from) return undefined;

  const reason = `${STAMP_DUTY.daysToPay} days after ${signed ? 'signing' : 'the start date'}`;
  return `Stamp duty is due by ${formatDay(stampDutyDeadline(from))}, ${reason}`;
}

/**
 * The duty is suggested but never filled in automatically, since an amount means that the operator
 * owes it.
 */
export function DutyAmountInputs({ prefix }: { prefix: string }) {
  const source = `${prefix}stamp_duty_amount`;
  const period = useInputPeriod(prefix);
  const rent = useInputValue<number>(`${prefix}monthly_rent`) ?? 0;
  const rents = { monthly_rent: rent, rent_changes: useSavedRentChanges(prefix) };
  const deadlineHint = useDeadlineHint(prefix);
  const duty = period && rent > 0 ? stampDutyOf(rents, period.start, period.end) : null;

  const dutyHint = duty !== null && (
    <SuggestionHint source={source} value={duty} shown={formatMoney(duty)}>
      Suggested from the rent and dates, at IRAS rates.
    </SuggestionHint>
  );

  return (
    <>
      <Input prefix={prefix} source="signed_date" hint={deadlineHint} />
      <Input prefix={prefix} source="stamp_duty_amount" hint={dutyHint} />
    </>
  );
}

/** The terms on which the operator leases a property from its landlords. */
export function LeaseInputs({ prefix = '', startHint }: { prefix?: string; startHint?: string }) {
  return (
    <>
      <PeriodInputs prefix={prefix} startHint={startHint} />
      <DepositInputs prefix={prefix} />
      <Input prefix={prefix} source="goodfaith_deposit" hint="A part of the security deposit" />
      <Input
        prefix={prefix}
        source="deposit_paid_date"
        hint="Only if it was lodged before these books began. It is then not billed"
      />
      <LeaseCorrectionPreview prefix={prefix} />
      <InputRow>
        <Input prefix={prefix} source="payment_day" />
        <Input prefix={prefix} source="payment_method" />
      </InputRow>
      <BillFromInput prefix={prefix} />
      <InputRow>
        <Input prefix={prefix} source="renewal_option" />
        <Input prefix={prefix} source="renewal_months" />
      </InputRow>
      <Input prefix={prefix} source="utilities_included" />
      <Input prefix={prefix} source="renovation_allowed" />
      <Input prefix={prefix} source="furniture_included" />
      <Input prefix={prefix} source="furnishing_status" />
      <Input
        prefix={prefix}
        source="minor_repair_cap"
        hint="The landlord pays what a repair costs beyond it"
      />
      <DutyAmountInputs prefix={prefix} />
      <Input prefix={prefix} source="stamp_duty_status" />
      <Input prefix={prefix} source="stamp_duty_paid_date" />
    </>
  );
}
