import { formatDay, type Day } from '../../../../../../common/calendar';
import { formatCents, prorate, toCents, toDollars } from '../../../../../../common/money';
import { daysIn, formatMonth, monthParts } from '../../../../../../common/months';
import { PreviewPanel } from '../../../../records/commands/PreviewPanel';
import { inputFor } from '../../../../records/form/FieldInput';
import { InputRow } from '../../../../ui/form/FormSection';
import { useInputDay, useInputValue } from '../../../../ui/form/suggestions';
import { formatMoney } from '../../../../ui/format';
import { Totals } from '../../../../ui/Totals';
import { SecondaryText } from '../../../../ui/TwoLines';
import type { TenancyWithTerms } from '../tenancy';

const Input = inputFor('RenewTenancy');

export function SuccessorInputs({ tenancy }: { tenancy: TenancyWithTerms }) {
  const hint = (dollars: number | null) => `Now ${formatMoney(dollars ?? 0)}`;

  return (
    <>
      <Input source="end_date" />
      <InputRow>
        <Input source="monthly_rent" hint={hint(tenancy.monthly_rent)} />
        <Input source="security_deposit" hint={hint(tenancy.security_deposit)} />
      </InputRow>
    </>
  );
}

/** The first invoice of the tenancy that continues this one from `start`. */
export function FirstInvoice({ tenancy, start }: { tenancy: TenancyWithTerms; start: Day | null }) {
  const end = useInputDay('end_date');
  const monthlyRent = toCents(useInputValue<number>('monthly_rent') ?? 0);
  const depositNow = tenancy.security_deposit ?? 0;
  const rise =
    toCents(useInputValue<number>('security_deposit') ?? depositNow) - toCents(depositNow);

  const [part] = start && end ? monthParts(start, end) : [];
  if (!part || monthlyRent <= 0) return null;

  const rent = prorate(monthlyRent, part.days, daysIn(part.month));
  const topUp = Math.max(rise, 0);
  return (
    <PreviewPanel title="First invoice">
      <Totals
        lines={[
          [`Rent, ${formatDay(part.first)} to ${formatDay(part.last)}`, toDollars(rent)],
          ['Deposit top-up', toDollars(topUp)],
          ['Total', toDollars(rent + topUp)],
        ]}
      />
      <SecondaryText>
        A rent run for {formatMonth(part.month)} will issue it.
        {rise < 0 &&
          ` The other ${formatCents(-rise)} of the deposit stays held until it is settled, unless you then owe it back with Change Deposit.`}
      </SecondaryText>
    </PreviewPanel>
  );
}
