import { sql } from 'kysely';
import { addDays, formatDay } from '#common/calendar';
import { formatCents, toDollars } from '#common/money';
import type { ChangeHandler } from '#platform/eventing';
import { displayIdOf, idsOf, type RecordType } from '#platform/records';
import { receiptRecord, type Posting, type Receipt } from '#modules/billing';
import { BOOK_ENTRIES, MATCH_WINDOW_DAYS, sameAccountAs } from './book-entries.js';
import { BOOK_ENTRY_KINDS } from './entry-kinds.js';
import { bankLineRecord } from './record.js';

const isMistake = ({ voided }: Posting) => voided !== undefined && !voided.is_return;

/** When a receipt or payment is voided, its money is still on the statement and needs a new match. */
function reopenLinesOnVoid(type: RecordType<Posting>): ChangeHandler<Posting> {
  return {
    type,
    async onChange(work, { id, state }, before) {
      if (!isMistake(state) || before?.state.voided) return;

      const matches = await work.db
        .selectFrom('bank_matches')
        .select('line_id')
        .where('record_id', '=', id)
        .execute();
      const lineIds = matches.map((match) => match.line_id);

      for (const line of await work.findAll(bankLineRecord, lineIds)) {
        if (!line.state.matches.some((match) => match.id === id)) continue;

        // A batch voids hundreds of a line's payments at once, and one event releases them all.
        const voided = idsOf(work.changedOf(type).filter((entry) => isMistake(entry.state)));
        const released = idsOf(line.state.matches).filter((one) => voided.includes(one));
        const data = { released, date: work.today };
        work.record(bankLineRecord, line.id, [{ type: 'BankLineReopened', data }]);
        work.warn(`Bank line ${displayIdOf(line)} is no longer matched`);
      }
    },
  };
}

/** A receipt that is entered after its bank line was matched would count the money twice. */
const warnOfDuplicateReceipt: ChangeHandler<Receipt> = {
  type: receiptRecord,
  async onChange(work, { state }, before) {
    const { tenancy_id, date, amount, payment_method } = state;
    if (before || payment_method === 'Cash' || work.changedOf(bankLineRecord).length > 0) return;

    const { rows } = await sql<{ reference: string; date: string }>`
      select reference, date from ${BOOK_ENTRIES} as entry
      where target_id = any(${sameAccountAs(sql`${tenancy_id}::uuid`)})
        and amount = ${toDollars(amount)} and unlinked = 0 and not is_returned
        and date between ${addDays(date, -MATCH_WINDOW_DAYS)} and ${addDays(date, MATCH_WINDOW_DAYS)}
      order by reference limit 1`.execute(work.db);

    for (const other of rows) {
      work.warn(
        `A statement shows ${formatCents(amount)} on this account already, as ${other.reference} ` +
          `of ${formatDay(other.date)}. If this is the same money, void the new receipt`,
      );
    }
  },
};

export const bankChangeHandlers = [
  ...Object.values(BOOK_ENTRY_KINDS).map(({ type }) => reopenLinesOnVoid(type)),
  warnOfDuplicateReceipt,
];
