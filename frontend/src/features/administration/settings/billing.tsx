import { useWatch } from 'react-hook-form';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { describeLateFeeRule } from '../../../../../common/late-fees';
import { formatMonth } from '../../../../../common/months';
import { firstRunFrom } from '../../../../../common/rent-run-schedule';
import type { Settings } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { FormSection } from '../../../ui/form/FormSection';

const Input = inputFor('ChangeSettings');

/** A day that is being chosen says what it leads to, since a run may follow within the minute. */
function useRunDayHint(saved: number | null): string {
  const day = Number(useWatch<Settings, 'rent_run_day'>({ name: 'rent_run_day' }));
  if (day === saved || !Number.isInteger(day) || day < 1 || day > 31) {
    return "Next month's rent is run on this day. 31 is every month's last. Leave it blank to run rent by hand";
  }
  const today = dayInSingapore();
  const { date, month } = firstRunFrom(today, day);
  const when = date === today ? 'today, as soon as you save' : `on ${formatDay(date)}`;
  return `The first run is ${when}, and bills all rent through ${formatMonth(month)}`;
}

export function BillingSection({ settings }: { settings: Settings }) {
  return (
    <FormSection title="Billing">
      <Input
        source="late_fee_amount"
        hint="Once for each late rent invoice. Blank for no fixed fee"
      />
      <Input source="late_fee_percent" hint="Of the overdue rent, in place of an amount" />
      <Input
        source="late_fee_grace_days"
        hint="With 7, rent that is due on the 1st can get a fee from the 9th"
      />
      <Input source="rent_run_day" hint={useRunDayHint(settings.rent_run_day)} />
      <Input
        source="utilities_with_rent"
        hint="Recharged utilities become a line on each tenant's next rent invoice, and count in that invoice's month"
        fullWidth
      />
    </FormSection>
  );
}

function describeRunDay(day: number | null): string {
  if (!day) return 'By hand';
  return `Automatic, on ${day === 31 ? 'the last day' : `day ${day}`} of each month, for the next month`;
}

export function BillingCard({ settings }: { settings: Settings }) {
  const utilities = settings.utilities_with_rent
    ? "A line on each tenant's next rent invoice"
    : 'An invoice of their own';

  return (
    <FactsCard title="Billing">
      <Fact label="Late Fee" value={describeLateFeeRule(settings) ?? 'None'} wide />
      <Fact label="Rent Run" value={describeRunDay(settings.rent_run_day)} wide />
      <Fact label="Recharged Utilities" value={utilities} wide />
    </FactsCard>
  );
}
