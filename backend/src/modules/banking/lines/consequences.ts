import { sql } from 'kysely';
import { addDays, formatDay } from '../../../../../common/calendar.js';
import { formatCents, toDollars } from '../../../../../common/money.js';
import { displayIdOf, type Consequence, type RecordType } from '../../../platform/index.js';
import { paymentRecord, receiptRecord, type Posting, type Receipt } from '../../billing/index.js';
import { ENTERED, NEAR_DAYS, sameAccountAs } from './entered.js';
import { bankLineRecord } from './projection.js';

/** The money of a receipt or a payment that is voided is still on the statement, to be matched anew. */
function reopensItsLines(type: RecordType<Posting>): Consequence<Posting> {
  return {
    type,
    async draw(work, { id, state }, before) {
      if (!state.voided || state.voided.is_return || before?.state.voided) return;

      const matches = await work.db
        .selectFrom('bank_matches')
        .select('line_id')
        .where('record_id', '=', id)
        .execute();
      const lineIds = matches.map((match) => match.line_id);

      for (const line of await work.findAll(bankLineRecord, lineIds)) {
        if (!line.state.matches.some((match) => match.id === id)) continue;

        const data = { released: [id], date: work.today };
        work.record(bankLineRecord, line.id, [{ type: 'BankLineReopened', data }]);
        work.warn(`Bank line ${displayIdOf(line)} is no longer matched`);
      }
    },
  };
}

/** A receipt that is typed in after its statement was imported would count the money twice. */
const warnsOfDouble: Consequence<Receipt> = {
  type: receiptRecord,
  async draw(work, { state }, before) {
    const { tenancy_id, date, amount, payment_method } = state;
    if (before || payment_method === 'Cash' || work.changedOf(bankLineRecord).length > 0) return;

    const { rows } = await sql<{ reference: string; date: string }>`
      select reference, date from ${ENTERED} as entered
      where target_id = any(${sameAccountAs(sql`${tenancy_id}::uuid`)})
        and amount = ${toDollars(amount)} and unlinked = 0 and not is_returned
        and date between ${addDays(date, -NEAR_DAYS)} and ${addDays(date, NEAR_DAYS)}
      order by reference limit 1`.execute(work.db);

    for (const other of rows) {
      work.warn(
        `A statement shows ${formatCents(amount)} on this account already, as ${other.reference} ` +
          `of ${formatDay(other.date)}. If this is the same money, void the new receipt`,
      );
    }
  },
};

export const bankConsequences = [
  reopensItsLines(receiptRecord),
  reopensItsLines(paymentRecord),
  warnsOfDouble,
];
