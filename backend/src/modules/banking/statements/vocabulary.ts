import type { Cell } from '#platform/formats/spreadsheets';

/* The words that banks write in status and direction columns. The user is asked about any other. */

function dictionary<Value extends string>(lists: Record<Value, string>) {
  const entries = Object.entries<string>(lists).flatMap(([value, words]) =>
    words.split(/,\s*/).map((word) => [word, value as Value] as const),
  );
  const values = new Map(entries);
  return (cell: Cell) => values.get(wordOf(cell));
}

export const wordOf = (cell: Cell) =>
  String(cell)
    .slice(0, 60)
    .toLowerCase()
    .replace(/[\s_\p{Cc}\p{Cs}]+/gu, ' ')
    .replace(/\.$/, '');

/** "Reversed", "returned" and "refunded" are left out: the file may have a row for each direction. */
export const statusOf = dictionary({
  import: `completed, complete, settled, posted, cleared, booked, success, successful, succeeded,
    processed, executed, done, ok, paid, reconciled`,
  leave_out: `pending, processing, in progress, scheduled, on hold, uncleared, draft, cancelled,
    canceled, failed, unsuccessful, declined, denied, rejected, reverted, void, voided, expired`,
});

/** Words that are too vague to give an amount its sign, but that warrant a question. */
export const hintsAtMoneyOut = (cell: Cell) =>
  /^(dr|payment|refund|purchase|fee|charge|expense)s?$|\b(out(going|ward)?|debit|withdrawal|sent)\b/.test(
    wordOf(cell),
  );

export const directionOf = dictionary({
  in: '+, c, cr, crdt, credit, in, incoming, inflow, inward, money in, deposit, received',
  out: '-, −, –, d, dr, db, dbit, debit, out, outgoing, outflow, outward, money out, withdrawal, sent',
});
