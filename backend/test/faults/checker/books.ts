import { isAccepted } from '../cluster/recording-client.js';
import { cents, where } from './rows.js';

function monthsOf({ start_date, end_date }, through) {
  const months = [];
  const day = new Date(`${start_date.slice(0, 7)}-01`);

  for (; day <= new Date(end_date); day.setUTCMonth(day.getUTCMonth() + 1)) {
    months.push(day.toISOString().slice(0, 7));
  }
  return months.filter((month) => month <= through);
}

/** An acknowledged run has billed every tenancy that was acknowledged before it was sent. */
function* checkRuns({ writes }, { tenancies, invoices }) {
  const billed = new Set();
  for (const { tenancy_id, month, display_id } of invoices) {
    if (billed.has(tenancy_id + month)) yield `Billed twice: ${month}, on ${display_id}`;
    billed.add(tenancy_id + month);
  }

  const runs = writes.filter(({ kind, answer }) => kind === 'run' && isAccepted(answer));
  for (const tenancy of tenancies) {
    const months = runs
      .filter((run) => run.tenancyIds.includes(tenancy.id))
      .map((run) => run.month);

    for (const month of monthsOf(tenancy, months.sort().at(-1) ?? '')) {
      if (!billed.has(tenancy.id + month)) yield `Not billed: ${month} of ${tenancy.display_id}`;
    }
  }
}

export function* checkBooks(recorder, found) {
  const { invoices, receipts, bills, payments, journal: lines } = found;
  yield* checkRuns(recorder, found);

  const highest = Math.max(0, ...invoices.map((invoice) => invoice.number));
  if (highest !== invoices.length) yield 'The invoice numbers have a gap';
  if (cents(lines, 'amount') !== 0) yield 'The journal does not balance';

  const balanceOf = (account) => cents(where(lines, 'account', account), 'amount');
  if (balanceOf('receivable') !== cents(invoices, 'total') - cents(receipts, 'amount')) {
    yield 'The journal disagrees with the invoices and receipts';
  }
  if (balanceOf('payable') !== cents(payments, 'amount') - cents(bills, 'amount')) {
    yield 'The journal disagrees with the bills and payments';
  }
}
