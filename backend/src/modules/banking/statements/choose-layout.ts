import type { DataRange } from '#platform/formats/spreadsheets';
import { Columns, isDate, isMostly, isNumber, isSigned } from './columns.js';
import {
  amountHeaders,
  completeLayout,
  guessLayout,
  headersIn,
  type Layout,
  type SavedLayout,
} from './layout.js';
import { StatementReader } from './reader.js';
import { hasHeader } from './find-statement.js';

/** Enough rows to tell what a column holds. */
const SAMPLE_ROWS = 200;

/** The ways in which two or three columns of numbers can be amounts and a balance. */
function possibleAmountLayouts(numbers: string[]): Partial<Layout>[] {
  return numbers.flatMap((balance): Partial<Layout>[] => {
    const [one, other, ...more] = numbers.filter((header) => header !== balance);
    if (!one || more.length > 0) return [];
    if (!other) return [{ balance, amount: one }];
    return [
      { balance, debit: one, credit: other },
      { balance, debit: other, credit: one },
    ];
  });
}

/** Guesses the layout of a file with no header. Ambiguous columns are left for the user to map. */
async function layoutFromCells(whole: DataRange): Promise<Layout> {
  const range = { ...whole, rows: whole.rows.slice(0, SAMPLE_ROWS) };
  const columns = new Columns(range);
  const used = range.headers.filter(Boolean);
  const dates = used.filter((header) => isMostly(columns.filled(header), isDate));
  const rest = used.filter((header) => !dates.includes(header));
  const numbers = rest.filter((header) => isMostly(columns.filled(header), isNumber));

  const layoutOf = (amounts: Partial<Layout>) => {
    const given = { date: dates.length === 1 ? dates[0] : null, description: [], ...amounts };
    const layout = completeLayout(given, range.headers, range.rows);
    const taken = [...numbers, ...headersIn(layout)];
    return { ...layout, description: rest.filter((header) => !taken.includes(header)) };
  };

  if (numbers.length === 1) {
    // With no sign anywhere, the amounts could equally be withdrawals.
    const layout = layoutOf({ amount: numbers[0] });
    const hasSigns = columns
      .filled(numbers[0])
      .some((cell) => isSigned(cell) || /^\+|cr/i.test(`${cell}`));
    return hasSigns || layout.direction ? layout : layoutOf({});
  }

  const confirmed = [];
  for (const layout of possibleAmountLayouts(numbers).map(layoutOf)) {
    const { compared, mismatches } = await new StatementReader(range, layout).read();
    if (mismatches.length < compared / 2) confirmed.push(layout);
  }
  return (confirmed.length === 1 && confirmed[0]) || layoutOf({});
}

function fits({ layout, headers }: SavedLayout, range: DataRange, guessed: Layout): boolean {
  const columns = new Columns(range);
  if (headersIn(layout).some((header) => columns.indexOf(header) < 0)) return false;
  if (hasHeader(range)) {
    const before = new Columns({ headers, rows: [] });
    return amountHeaders(guessed).every((header) => before.indexOf(header) >= 0);
  }

  // Any file without a header has a "Column 1", so the cells have to confirm the layout.
  const amounts = amountHeaders(layout);
  return (
    headers.join() === range.headers.join() &&
    isMostly(columns.filled(layout.date), isDate) &&
    amounts.every((header) => isMostly(columns.filled(header), isNumber)) &&
    amountHeaders(guessed).every((header, at) => header === amounts[at])
  );
}

/** The given layout, else the account's if it fits, else a guess. Given answers apply to all three. */
export async function chooseLayout(range: DataRange, given?: Layout, saved?: SavedLayout | null) {
  const complete = (layout: Layout) => completeLayout(layout, range.headers, range.rows);
  if (given && headersIn(given).length > 0)
    return { mapping: complete(given), is_remembered: false };

  const guessed = hasHeader(range)
    ? guessLayout(range.headers, range.rows)
    : await layoutFromCells(range);
  const layout = saved && fits(saved, range, guessed) ? saved.layout : guessed;

  const mapping = complete({
    ...layout,
    ignore: [...new Set([...(layout.ignore ?? []), ...(given?.ignore ?? [])])],
    answers: { ...layout.answers, ...given?.answers },
  });
  return { mapping, is_remembered: layout !== guessed };
}
