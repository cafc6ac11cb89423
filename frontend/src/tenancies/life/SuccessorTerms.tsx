import { type Day, formatDay } from '../../../../common/calendar';
import { formatCents, prorate, toCents, toDollars } from '../../../../common/money';
import { daysIn, formatMonth, monthParts } from '../../../../common/months';
import { Totals } from '../../money/Totals';
import { Inline } from '../../shared/form/FormSection';
import { CalendarDay, Money } from '../../shared/form/inputs';
import { Outlook, OutlookNote } from '../../shared/form/Outlook';
import { useTyped, useTypedDay } from '../../shared/form/suggestions';
import { asMoney } from '../../shared/format';
import type { LetTenancy } from './stage';

export function SuccessorInputs({ tenancy }: { tenancy: LetTenancy }) {
  const hint = (dollars: number | null) => `Now ${asMoney(dollars ?? 0)}`;

  return (
    <>
      <CalendarDay source="end_date" label="End Date" required />
      <Inline>
        <Money
          source="monthly_rent"
          label="Monthly Rent"
          hint={hint(tenancy.monthly_rent)}
          required
        />
        <Money
          source="security_deposit"
          label="Security Deposit"
          hint={hint(tenancy.security_deposit)}
        />
      </Inline>
    </>
  );
}

/** The first invoice of the tenancy that continues this one from `start`. */
export function FirstInvoice({ tenancy, start }: { tenancy: LetTenancy; start: Day | null }) {
  const end = useTypedDay('end_date');
  const monthlyRent = toCents(useTyped<number>('monthly_rent') ?? 0);
  const depositNow = tenancy.security_deposit ?? 0;
  const rise = toCents(useTyped<number>('security_deposit') ?? depositNow) - toCents(depositNow);

  const [part] = start && end ? monthParts(start, end) : [];
  if (!part || monthlyRent <= 0) return null;

  const rent = prorate(monthlyRent, part.days, daysIn(part.month));
  const topUp = Math.max(rise, 0);
  return (
    <Outlook title="First invoice">
      <Totals
        lines={[
          [`Rent, ${formatDay(part.first)} to ${formatDay(part.last)}`, toDollars(rent)],
          ['Deposit top-up', toDollars(topUp)],
          ['Total', toDollars(rent + topUp)],
        ]}
      />
      <OutlookNote>
        A rent run for {formatMonth(part.month)} will issue it.
        {rise < 0 &&
          ` The other ${formatCents(-rise)} of the deposit stays held until it is settled, unless you then owe it back with Change Deposit.`}
      </OutlookNote>
    </Outlook>
  );
}
