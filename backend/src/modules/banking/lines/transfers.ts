import { sql, type RawBuilder } from 'kysely';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { formatDay, type Day } from '#common/calendar';
import { formatCents, toCents, type Cents } from '#common/money';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, Uuid, type LoadedRecord } from '#platform/records';
import { BankAccountReference, journalSum } from '#modules/journal';
import { bankAccountOf, bankAccountOfLine } from '../accounts/lookup.js';
import { rememberChoice } from '../rules/commands.js';
import type { BankLine, Transfer } from './bank-line.js';
import { REVIEW_WINDOW_DAYS } from './book-entries.js';
import { loadOpenLine, partOf, PostBankLine } from './line-command.js';
import { bankLineRecord } from './record.js';

/*
 * Two statements show a transfer between own accounts. The line that is decided first posts all of
 * it, on its own date. The other line is paired with that one, and posts nothing.
 */

/** Lines that are further apart are paired only when the user names the other one. */
export const PAIRING_WINDOW_DAYS = 14;

/** As `other`: the lines that have posted a transfer with the account of `line`, and await its side. */
export const unpairedTransfersFor = (line: string): RawBuilder<unknown> => {
  const [date, days] = [sql.ref(`${line}.date`), sql.lit(REVIEW_WINDOW_DAYS)];
  return sql`bank_lines as other
    where other.transfer_account_id = ${bankAccountOfLine(line)} and other.paired_line_id is null
      and other.date between ${date} - ${days} and ${date} + ${days}
      and sign(other.amount) = -sign(${sql.ref(`${line}.amount`)})
      and not exists (select from bank_lines as pair where pair.paired_line_id = other.id)`;
};

interface OtherSide {
  id: string;
  display_id: string;
  date: Day;
  amount: Cents;
  days: number;
}

async function otherSidesOf(work: UnitOfWork, lineId: string, accountId: string) {
  const { rows } = await sql<OtherSide>`
    select side.* from bank_lines as line, lateral (
      select other.id, other.display_id, other.date, (100 * other.transfer_amount)::bigint as amount,
        abs(other.date - line.date) as days
      from ${unpairedTransfersFor('line')} and ${bankAccountOfLine('other')} = ${accountId}
    ) as side
    where line.id = ${lineId} order by days, side.display_id`.execute(work.db);
  return rows;
}

/** The id of the line that has posted this transfer already, if one has. */
async function findOtherSide(
  work: UnitOfWork,
  lineId: string,
  { amount, other_account_id }: Transfer,
  chosenId: string | null | undefined,
): Promise<string | undefined> {
  const sides = await otherSidesOf(work, lineId, other_account_id);
  const same = sides.find(
    (side) =>
      side.amount === amount &&
      (chosenId ? side.id === chosenId : side.days <= PAIRING_WINDOW_DAYS),
  );
  if (same) return same.id;

  if (chosenId) {
    const message = 'That line is not waiting for the other side of this transfer';
    throw new Conflict(message, { line_id: message });
  }
  for (const side of sides.slice(0, 3)) {
    work.warn(
      `${side.display_id}, ${formatCents(side.amount)} on ${formatDay(side.date)}, is a transfer ` +
        'between these accounts with no other side yet. If this line is that side, it counts twice',
    );
  }
  return undefined;
}

/** Cash that the books do not hold has usually been banked already, or was entered on a bank account. */
async function warnOfMissingCash(work: UnitOfWork, amount: Cents): Promise<void> {
  const inCash = journalSum(sql`account = 'bank' and bank_account_id = ${CASH_ACCOUNT_ID}`);
  const { held } = await work.db.selectNoFrom(inCash.as('held')).executeTakeFirstOrThrow();
  if (toCents(held) >= amount) return;

  work.warn(
    `The books hold only ${formatCents(toCents(held))} in cash. ` +
      'If tenants paid this money, match the line to their tenancies or receipts instead',
  );
}

export class TransferBankLine extends PostBankLine {
  @BankAccountReference({ required: true, description: 'The other account, which may be cash' })
  bank_account_id!: string;

  @Uuid('Other side', {
    description: `The other account's line. Unless given, the nearest within ${PAIRING_WINDOW_DAYS} days`,
  })
  line_id?: string | null;
}

export const transferLine = action(
  TransferBankLine,
  async (work, command) => {
    const line = await loadOpenLine(work, command, { orIgnored: true });
    const { id, state } = line;
    const { bank_account_id } = command;
    if (state.transfer) {
      throw new Conflict(`Part of ${displayIdOf(line)} is a transfer already. Undo that first`);
    }

    const transfer: Transfer = {
      amount: partOf(state, command.amount),
      bank_account_id: await bankAccountOf(work, state),
      other_account_id: bank_account_id,
    };
    if (transfer.bank_account_id === bank_account_id) {
      throw new InvalidInput({
        bank_account_id: 'The line is on this account. Choose the other one',
      });
    }

    if (bank_account_id === CASH_ACCOUNT_ID && state.amount > 0) {
      await warnOfMissingCash(work, transfer.amount);
    }

    transfer.paired_line_id = await findOtherSide(work, id, transfer, command.line_id);
    await rememberChoice(work, state, command.rule_description, { bank_account_id });
    return work.record(bankLineRecord, id, [{ type: 'BankLineTransferred', data: { transfer } }])
      .id;
  },
  { preview: true },
);

/** Once a line's transfer is undone, the line that was paired with it has to post the transfer. */
export async function unpairOtherSide(work: UnitOfWork, line: LoadedRecord<BankLine>) {
  const paired = await work.db
    .selectFrom('bank_lines')
    .select('id')
    .where('paired_line_id', '=', line.id)
    .executeTakeFirst();
  if (!paired) return;

  const other = await work.load(bankLineRecord, paired);
  work.record(bankLineRecord, other.id, [{ type: 'BankLineUnpaired', data: {} }]);
  work.warn(`${displayIdOf(other)} is still a transfer. If there was none, undo that line too`);
}
