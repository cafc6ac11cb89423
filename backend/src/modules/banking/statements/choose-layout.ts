import type { Table } from '../../../platform/index.js';
import type { SavedLayout } from './bank-account.js';
import { Columns, isDate, isMostly, isNumber, isSigned } from './columns.js';
import { amountHeaders, completeLayout, guessLayout, headersIn, type Layout } from './layout.js';
import { StatementReader } from './reader.js';
import { hasHeader } from './statement-table.js';

/** Enough rows to tell what a column holds. */
const SAMPLE_ROWS = 200;

/** The ways in which two or three columns of numbers can be amounts and a balance. */
function waysToRead(numbers: string[]): Partial<Layout>[] {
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

/** Of a file with no header. What its cells leave open stays unmapped, and so is asked. */
async function layoutFromCells(whole: Table): Promise<Layout> {
  const table = { ...whole, rows: whole.rows.slice(0, SAMPLE_ROWS) };
  const columns = new Columns(table);
  const used = table.headers.filter(Boolean);
  const dates = used.filter((header) => isMostly(columns.filled(header), isDate));
  const rest = used.filter((header) => !dates.includes(header));
  const numbers = rest.filter((header) => isMostly(columns.filled(header), isNumber));

  const layoutOf = (amounts: Partial<Layout>) => {
    const given = { date: dates.length === 1 ? dates[0] : null, description: [], ...amounts };
    const layout = completeLayout(given, table.headers, table.rows);
    const taken = [...numbers, ...headersIn(layout)];
    return { ...layout, description: rest.filter((header) => !taken.includes(header)) };
  };

  if (numbers.length === 1) {
    // With no sign anywhere, the amounts may as well be withdrawals.
    const layout = layoutOf({ amount: numbers[0] });
    const hasSigns = columns
      .filled(numbers[0])
      .some((cell) => isSigned(cell) || /^\+|cr/i.test(`${cell}`));
    return hasSigns || layout.direction ? layout : layoutOf({});
  }

  const proved = [];
  for (const layout of waysToRead(numbers).map(layoutOf)) {
    const { compared, mismatches } = await new StatementReader(table, layout).read();
    if (mismatches.length < compared / 2) proved.push(layout);
  }
  return (proved.length === 1 && proved[0]) || layoutOf({});
}

function fits({ layout, headers }: SavedLayout, table: Table, guessed: Layout): boolean {
  const columns = new Columns(table);
  if (headersIn(layout).some((header) => columns.indexOf(header) < 0)) return false;
  if (hasHeader(table)) {
    const before = new Columns({ headers, rows: [] });
    return amountHeaders(guessed).every((header) => before.indexOf(header) >= 0);
  }

  // Any file without a header has a "Column 1", so the cells have to bear the layout out.
  const amounts = amountHeaders(layout);
  return (
    headers.join() === table.headers.join() &&
    isMostly(columns.filled(layout.date), isDate) &&
    amounts.every((header) => isMostly(columns.filled(header), isNumber)) &&
    amountHeaders(guessed).every((header, at) => header === amounts[at])
  );
}

/** The given layout, else the account's if it fits, else a guess. Answers alone add to either. */
export async function chooseLayout(table: Table, given?: Layout, saved?: SavedLayout | null) {
  const complete = (layout: Layout) => completeLayout(layout, table.headers, table.rows);
  if (given && headersIn(given).length > 0)
    return { mapping: complete(given), is_remembered: false };

  const guessed = hasHeader(table)
    ? guessLayout(table.headers, table.rows)
    : await layoutFromCells(table);
  const layout = saved && fits(saved, table, guessed) ? saved.layout : guessed;

  const mapping = complete({
    ...layout,
    ignore: [...new Set([...(layout.ignore ?? []), ...(given?.ignore ?? [])])],
    answers: { ...layout.answers, ...given?.answers },
  });
  return { mapping, is_remembered: layout !== guessed };
}
