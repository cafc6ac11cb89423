import type { Day } from '../../../common/calendar';
import { formatCents, formatDollars, sumOf, toCents, toDollars } from '../../../common/money';
import { formatMonth } from '../../../common/months';
import { usePreview } from '../api/previews';
import type { RentDifference } from '../api/records';
import { Totals } from '../money/Totals';
import { OutlookNote, PreviewedOutlook } from '../shared/form/Outlook';

interface RentDifferencesProps {
  tenancyId: string;
  /** Null while there is nothing to ask about. */
  terms: { start_date?: Day; end_date: Day; monthly_rent?: number; bill_from?: Day | null } | null;
}

const MAX_LINES = 12;

const totalOf = (months: RentDifference[]) =>
  toDollars(sumOf(months, ({ difference }) => toCents(difference)));

/** The part of a month's fall in rent that a credit note has already taken off. */
function forgivenOf({ billed, due, difference }: RentDifference) {
  return toCents(billed) - toCents(due) + toCents(difference);
}

function Lines({ months }: { months: RentDifference[] }) {
  if (months.length === 0) return <OutlookNote>Nothing is credited or charged.</OutlookNote>;

  const total = totalOf(months);
  const lines = months
    .slice(0, MAX_LINES)
    .map(({ month, due, difference }): [string, number] => [
      `${formatMonth(month)} becomes ${formatDollars(due)}`,
      difference,
    ]);
  const rest = months.slice(MAX_LINES);
  if (rest.length > 0) lines.push([`${rest.length} more`, totalOf(rest)]);
  const forgiven = sumOf(months, forgivenOf);

  return (
    <>
      <Totals lines={[...lines, [total > 0 ? 'Charged' : 'Credited', Math.abs(total)]]} />
      {forgiven > 0 && (
        <OutlookNote>
          Earlier credit notes already cover the other {formatCents(forgiven)}.
        </OutlookNote>
      )}
    </>
  );
}

/** What other terms would credit or charge for the months that have been billed. */
export function RentDifferences({ tenancyId, terms }: RentDifferencesProps) {
  const preview = usePreview<RentDifference[]>(`tenancies/${tenancyId}/rent-difference`, terms);

  return (
    <PreviewedOutlook title="Rent already billed" preview={preview}>
      {(months) => <Lines months={months} />}
    </PreviewedOutlook>
  );
}
