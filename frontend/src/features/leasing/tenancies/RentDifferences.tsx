import type { Day } from '../../../../../common/calendar';
import { formatCents, formatDollars, sumOf, toCents } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { RentDifference } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { totalOf } from '../../../ui/money';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';

interface RentDifferencesProps {
  tenancyId: string;
  /** Null while there is nothing to preview. */
  terms: { start_date?: Day; end_date: Day; monthly_rent?: number; bill_from?: Day | null } | null;
}

const MAX_LINES = 12;

/** The part of a month's fall in rent that a credit note has already taken off. */
function forgivenOf({ billed, due, difference }: RentDifference) {
  return toCents(billed) - toCents(due) + toCents(difference);
}

function Lines({ months }: { months: RentDifference[] }) {
  if (months.length === 0) return <SecondaryText>Nothing is credited or charged.</SecondaryText>;

  const total = totalOf(months, 'difference');
  const lines = months
    .slice(0, MAX_LINES)
    .map(({ month, due, difference }): [string, number] => [
      `${formatMonth(month)} becomes ${formatDollars(due)}`,
      difference,
    ]);
  const rest = months.slice(MAX_LINES);
  if (rest.length > 0) lines.push([`${rest.length} more`, totalOf(rest, 'difference')]);
  const forgiven = sumOf(months, forgivenOf);

  return (
    <>
      <Totals lines={[...lines, [total > 0 ? 'Charged' : 'Credited', Math.abs(total)]]} />
      {forgiven > 0 && (
        <SecondaryText>
          Earlier credit notes already cover the other {formatCents(forgiven)}.
        </SecondaryText>
      )}
    </>
  );
}

/** What other terms would credit or charge for the months that have been billed. */
export function RentDifferences({ tenancyId, terms }: RentDifferencesProps) {
  const preview = usePreview<RentDifference[]>(`tenancies/${tenancyId}/rent-difference`, terms);

  return (
    <ServerPreviewPanel title="Rent already billed" preview={preview}>
      {(months) => <Lines months={months} />}
    </ServerPreviewPanel>
  );
}
