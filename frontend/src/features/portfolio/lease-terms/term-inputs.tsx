import { type Day, dayInSingapore } from '../../../../../common/calendar';
import { toCents, toDollars } from '../../../../../common/money';
import { termInMonths } from '../../../../../common/singapore/leases';
import { inputFor } from '../../../records/form/FieldInput';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { useInputDay, useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { formatCount, formatMoney } from '../../../ui/format';
import { suggestedBillFrom } from './period';

const Input = inputFor('PropertyLeaseFields');

/** The start and end dates in the form, or null until both are valid and in order. */
export function useInputPeriod(prefix: string): { start: Day; end: Day } | null {
  const start = useInputDay(`${prefix}start_date`);
  const end = useInputDay(`${prefix}end_date`);
  return start && end && start <= end ? { start, end } : null;
}

/** The dates, rent and term, which a property lease and a tenancy both have. */
export function PeriodInputs({ prefix, startHint }: { prefix: string; startHint?: string }) {
  const period = useInputPeriod(prefix);
  const source = `${prefix}term`;
  const term = period && termInMonths(period.start, period.end);
  useSuggestion(source, term);

  const termHint = term && (
    <SuggestionHint source={source} value={term} shown={formatCount(term, 'month')}>
      Follows from the dates.
    </SuggestionHint>
  );

  return (
    <>
      <Input prefix={prefix} source="start_date" hint={startHint} />
      <Input prefix={prefix} source="end_date" />
      <Input prefix={prefix} source="monthly_rent" />
      <Input prefix={prefix} source="term" hint={termHint} />
    </>
  );
}

const USUAL_HINT = 'For a lease that was already running before it was entered here';
const SUGGESTED_HINT = 'This lease began before this month. Clear this to bill it from its start.';

export function BillFromInput({ prefix }: { prefix: string }) {
  const source = `${prefix}bill_from`;
  const isNew = useInputValue(`${prefix}id`) === null;
  const start = useInputDay(`${prefix}start_date`);
  const suggested = isNew ? suggestedBillFrom(start, dayInSingapore()) : null;
  useSuggestion(source, suggested);

  const isSuggested = useInputValue(source) === suggested && suggested !== null;
  return (
    <Input prefix={prefix} source="bill_from" hint={isSuggested ? SUGGESTED_HINT : USUAL_HINT} />
  );
}

const LOCKED_HINT = 'This now follows from the books. Use Change Deposit on the tenancy’s page.';

export function DepositInputs({ prefix, locked }: { prefix: string; locked?: boolean }) {
  const source = `${prefix}security_deposit`;
  const rent = useInputValue<number>(`${prefix}monthly_rent`) ?? 0;
  const months = useInputValue<number>(`${prefix}deposit_months`) ?? 0;
  const deposit = rent > 0 && months > 0 ? toDollars(Math.round(toCents(rent) * months)) : null;
  // A saved deposit may have been paid, so a corrected rent must not move it.
  useSuggestion(source, locked ? null : deposit, { keepsSaved: true });

  const hint = deposit !== null && (
    <SuggestionHint source={source} value={deposit} shown={formatMoney(deposit)}>
      {formatCount(months, 'month')} of rent.
    </SuggestionHint>
  );

  return (
    <>
      <Input prefix={prefix} source="deposit_months" step={0.5} />
      <Input
        prefix={prefix}
        source="security_deposit"
        hint={locked ? LOCKED_HINT : hint}
        readOnly={locked}
      />
    </>
  );
}
