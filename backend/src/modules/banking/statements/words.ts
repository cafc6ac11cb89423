import type { Cell } from '../../../platform/index.js';

/* What banks write in a status or a direction column. Any other word is asked about. */

function dictionary<Meaning extends string>(lists: Record<Meaning, string>) {
  const entries = Object.entries<string>(lists).flatMap(([meaning, words]) =>
    words.split(/,\s*/).map((word) => [word, meaning as Meaning] as const),
  );
  const meanings = new Map(entries);
  return (cell: Cell) => meanings.get(wordOf(cell));
}

export const wordOf = (cell: Cell) =>
  String(cell)
    .slice(0, 60)
    .toLowerCase()
    .replace(/[\s_\p{Cc}\p{Cs}]+/gu, ' ')
    .replace(/\.$/, '');

/** "Reversed", "returned" and "refunded" are not here: the money may have a row for each way. */
export const statusOf = dictionary({
  import: `completed, complete, settled, posted, cleared, booked, success, successful, succeeded,
    processed, executed, done, ok, paid, reconciled`,
  leave_out: `pending, processing, in progress, scheduled, on hold, uncleared, draft, cancelled,
    canceled, failed, unsuccessful, declined, denied, rejected, reverted, void, voided, expired`,
});

/** Not sure enough to give an amount its sign, but enough to ask. */
export const hintsAtMoneyOut = (cell: Cell) =>
  /^(dr|payment|refund|purchase|fee|charge|expense)s?$|\b(out(going|ward)?|debit|withdrawal|sent)\b/.test(
    wordOf(cell),
  );

export const directionOf = dictionary({
  in: '+, c, cr, crdt, credit, in, incoming, inflow, inward, money in, deposit, received',
  out: '-, −, –, d, dr, db, dbit, debit, out, outgoing, outflow, outward, money out, withdrawal, sent',
});
