import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { type Day, dayInSingapore, formatDay } from '../../../../../common/calendar';
import { toCents, toDollars } from '../../../../../common/money';
import type { BillingCycle } from '../../../../../common/rent-periods';
import { termInMonths } from '../../../../../common/singapore/leases';
import type { RentChange } from '../../../api/generated/types';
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

/** The form's start date and billing cycle, or null until it has a start date. */
export function useInputCycle(prefix: string): BillingCycle | null {
  const start_date = useInputDay(`${prefix}start_date`);
  const billing_cycle = useInputValue<string>(`${prefix}billing_cycle`);
  const day = useInputValue<number>(`${prefix}period_start_day`);
  const period_start_day = day && Number.isInteger(day) && day >= 1 && day <= 31 ? day : null;
  return start_date ? { start_date, billing_cycle, period_start_day } : null;
}

/** The rent changes of the record that the form edits. */
export function useSavedRentChanges(prefix: string): RentChange[] {
  const name = `${prefix}rent_changes`;
  return useWatch<Record<string, RentChange[] | undefined>, string>({ name }) ?? [];
}

/** Keeps the inputs that follow in their columns. */
const EMPTY_CELL = { display: { xs: 'none', sm: 'block' } };

interface PeriodInputsProps {
  prefix: string;
  startHint?: string;
  rentHint?: ReactNode;
  /** Replaces the input of the end date. */
  ending?: ReactNode;
  hidesTerm?: boolean;
}

/** The dates, rent and term, which a property lease and a tenancy both have. */
export function PeriodInputs({
  prefix,
  startHint,
  rentHint,
  ending,
  hidesTerm,
}: PeriodInputsProps) {
  const [firstChange] = useSavedRentChanges(prefix);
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
      {ending ?? <Input prefix={prefix} source="end_date" />}
      <Input
        prefix={prefix}
        source="monthly_rent"
        label={firstChange && 'Starting Rent'}
        hint={firstChange ? `Until it changes on ${formatDay(firstChange.from)}` : rentHint}
      />
      {hidesTerm ? (
        <Box sx={EMPTY_CELL} />
      ) : (
        <Input prefix={prefix} source="term" hint={termHint} />
      )}
    </>
  );
}

const USUAL_HINT = 'For a lease that was already running before it was entered here';
const SUGGESTED_HINT =
  'This lease began before the current period. Clear this to bill it from its start.';

export function BillFromInput({ prefix }: { prefix: string }) {
  const source = `${prefix}bill_from`;
  const isNew = useInputValue(`${prefix}id`) === null;
  const cycle = useInputCycle(prefix);
  const suggested = isNew ? suggestedBillFrom(cycle, dayInSingapore()) : null;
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
