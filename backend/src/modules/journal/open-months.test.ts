import { credit, debit, withVoid, type Entry } from './entries.js';
import { entryChanges } from './entry-changes.js';
import { inOpenMonths } from './open-months.js';

const TODAY = '2026-04-10';
const HOME = { property_id: 'home' };
const VOID = { date: TODAY, reason: 'A mistake' };

const entry = (kind, lines, more = {}): Entry => ({
  kind,
  date: '2026-03-05',
  month: '2026-03',
  description: kind,
  lines,
  ...more,
});

const rent = (cents) => [debit('receivable', cents, HOME), credit('rent_income', cents, HOME)];
const invoice = entry('invoice', rent(1200));
const creditNote = (cents) => entry('credit_note', rent(-cents), { date: TODAY });
const receipt = (debt_id?) =>
  entry('receipt', [debit('bank', 500, HOME), credit('receivable', 500, { ...HOME, debt_id })]);
const fee = (account) =>
  entry('bank_category', [debit(account, 12, HOME), credit('bank', 12, HOME)]);

/** Takes a record through states, each with the last closed month, and returns its journal. */
function journalAfter(first: Entry[], ...steps: [Entry[], string | null][]): Entry[] {
  let [derived, posted] = [first, first];
  for (const [next, closed] of steps) {
    posted = [...posted, ...inOpenMonths(entryChanges(derived, next, TODAY), posted, closed)];
    derived = next;
  }
  return posted;
}

function byMonth(entries: Entry[], account: string) {
  const sums = {};
  for (const { month, lines } of entries) {
    for (const line of lines.filter((one) => one.account === account)) {
      sums[month] = (sums[month] ?? 0) + line.amount;
    }
  }
  return sums;
}

describe('the changes between two lists of entries', () => {
  it('are none if only a description or the order differs', () => {
    const erased = { ...creditNote(100), description: 'Credit note: [erased]' };
    expect(entryChanges([invoice, creditNote(100)], [erased, invoice], TODAY)).toEqual([]);
  });

  it('hold the second of two equal entries', () => {
    const note = creditNote(100);
    expect(entryChanges([invoice, note], [invoice, note, note], TODAY)).toEqual([note]);
  });

  it('move a new allocation between debts, and leave the bank out', () => {
    expect(entryChanges([receipt('first')], [receipt('second')], TODAY)).toMatchObject([
      {
        isReallocation: true,
        lines: [
          { account: 'receivable', debt_id: 'second', amount: -500 },
          { account: 'receivable', debt_id: 'first', amount: 500 },
        ],
      },
    ]);
  });

  it('hold only the difference of an amount that changed', () => {
    expect(entryChanges([invoice], [entry('invoice', rent(1250))], TODAY)).toEqual([
      entry('invoice', rent(50)),
    ]);
  });

  it('reverse, as of today, an entry that is gone', () => {
    expect(entryChanges([invoice], [], TODAY)).toEqual([
      entry('invoice', rent(-1200), {
        date: TODAY,
        description: 'Undone: invoice',
        isReversal: true,
      }),
    ]);
  });
});

describe('a change', () => {
  it('keeps its date, and counts in the first open month', () => {
    expect(inOpenMonths([invoice], [], '2026-12')).toEqual([
      { ...invoice, month: '2027-01', deferredFrom: '2026-03' },
    ]);
  });

  it.each([null, '2026-02'])('stays as it is with the books closed through %s', (closed) => {
    expect(inOpenMonths([invoice], [], closed)).toEqual([invoice]);
  });
});

describe('after a reopening', () => {
  it('a new credit note counts in its own month, and the late one stays', () => {
    const late = [invoice, creditNote(100)];
    const journal = journalAfter([invoice], [late, '2026-03'], [[...late, creditNote(30)], null]);

    expect(byMonth(journal, 'rent_income')).toEqual({ '2026-03': -1170, '2026-04': 100 });
  });

  it('nothing about a late invoice counts before the invoice', () => {
    const journal = journalAfter([], [[invoice], '2026-03'], [[invoice, creditNote(30)], null]);
    expect(byMonth(journal, 'rent_income')).toEqual({ '2026-04': -1170 });
  });

  it('a void reverses each of two equal credit notes in the month in which it counts', () => {
    const both = [invoice, creditNote(100), creditNote(100)];
    const journal = journalAfter(both.slice(0, 2), [both, '2026-03'], [withVoid(both, VOID), null]);

    expect(byMonth(journal, 'rent_income')).toEqual({ '2026-03': 0, '2026-04': 0 });
  });

  it('a restore counts with the deletion that it undoes', () => {
    const journal = journalAfter([invoice], [[], '2026-03'], [[invoice], null]);
    expect(byMonth(journal, 'rent_income')).toEqual({ '2026-03': -1200, '2026-04': 0 });
  });

  it('what was entered late and undone can be entered again in its own month', () => {
    const undone = withVoid([fee('office')], VOID);
    const again = [...undone, fee('office')];
    const journal = journalAfter([], [[fee('office')], '2026-03'], [undone, null], [again, null]);

    expect(byMonth(journal, 'office')).toEqual({ '2026-03': 12, '2026-04': 0 });
  });

  it('what replaces an entry that was undone late does not count beside that entry', () => {
    const undone = withVoid([fee('office')], VOID);
    const replaced = [...undone, fee('bank_charges')];
    const journal = journalAfter([fee('office')], [undone, '2026-03'], [replaced, null]);

    expect(byMonth(journal, 'bank')).toEqual({ '2026-03': -12, '2026-04': 0 });
  });

  it('a late receipt that was returned by mistake pays no debt before it counts', () => {
    const returned = withVoid([receipt()], { ...VOID, is_return: true });
    const paying = [receipt('march')];
    const journal = journalAfter([], [paying, '2026-03'], [returned, '2026-03'], [paying, null]);

    expect(byMonth(journal, 'receivable')).toEqual({ '2026-04': -500 });
  });

  it('a receipt is not voided before its latest allocation', () => {
    const journal = journalAfter(
      [receipt()],
      [[receipt('april')], '2026-03'],
      [withVoid([receipt()], VOID), null],
    );
    expect(byMonth(journal, 'bank')).toEqual({ '2026-03': 500, '2026-04': -500 });
  });
});
