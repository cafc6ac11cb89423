import type { INestApplicationContext } from '@nestjs/common';
import { sql } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import { toDollars, type Cents } from '#common/money';
import { firstDayOf, shiftMonth, type Month } from '#common/months';
import { CloseMonth } from '#modules/accounting';
import {
  CategoriseBankLine,
  CreateBankAccount,
  MatchBankLine,
  StatementImporter,
} from '#modules/banking';
import { Dispatcher, type CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import { say } from '../support/programs.js';
import { sendEach } from './send-each.js';

const ACCOUNT = 'Operating account';
const OPENING_BALANCE: Cents = 50_000_000;
const BANKING_DAYS = 25;
const FEE = { description: 'SERVICE CHARGE', amount: -1200 };

interface Transfer {
  description: string;
  amount: Cents;
  part: object;
}

async function transfersOn(db: Database, date: Day): Promise<Transfer[]> {
  const { rows } = await sql<Transfer>`
    select 'TRANSFER ' || display_id as description, (100 * amount)::bigint as amount,
      json_build_object('receipt_id', id) as part from receipts where date = ${date}
    union all
    select 'TRANSFER ' || display_id, (-100 * amount)::bigint, json_build_object('payment_id', id)
    from payments where date = ${date}
    order by description`.execute(db);
  return rows;
}

/** A file for each banking day, with its share of the transfers and a fee. */
function* statementsOf(transfers: Transfer[], firstDay: Day): Generator<Buffer> {
  let balance = OPENING_BALANCE;

  for (let day = 0; day < BANKING_DAYS; day++) {
    const lines = [...transfers.filter((_, index) => index % BANKING_DAYS === day), FEE];
    const rows = lines.map(({ description, amount }) => {
      balance += amount;
      return [addDays(firstDay, day), description, toDollars(amount), toDollars(balance)].join();
    });
    yield Buffer.from(['Date,Description,Amount,Balance', ...rows].join('\n'));
  }
}

/**
 * Closes the months before `month`, and reconciles it, but for its bank fees, which a rule suggests.
 * The month's receipts and payments are all of its first day.
 */
export async function enterMonthEnd(
  app: INestApplicationContext,
  context: CommandContext,
  month: Month,
): Promise<void> {
  say('  The bank statement');
  const [db, dispatcher, firstDay] = [app.get(Database), app.get(Dispatcher), firstDayOf(month)];
  const opening = { opening_date: firstDay, opening_balance: toDollars(OPENING_BALANCE) };
  await dispatcher.dispatch(CreateBankAccount, { name: ACCOUNT, ...opening }, context);

  const transfers = await transfersOn(db, firstDay);
  for (const content of statementsOf(transfers, firstDay)) {
    await app
      .get(StatementImporter)
      .import({ content, fields: { bank_account: ACCOUNT } }, context);
  }

  const parts = new Map(transfers.map(({ description, part }) => [description, part]));
  const lines = await db.selectFrom('bank_lines').select(['id', 'description']).execute();
  const matchable = lines.filter(({ description }) => parts.has(description));
  await sendEach(app, context, matchable, MatchBankLine, ({ id, description }) => ({
    id,
    parts: [parts.get(description)],
  }));

  const fee = lines.find(({ description }) => description === FEE.description);
  const category = { account: 'bank_charges', rule_description: FEE.description };
  await dispatcher.dispatch(CategoriseBankLine, category, context, { id: fee?.id });
  await dispatcher.dispatch(CloseMonth, {}, context, { month: shiftMonth(month, -1) });
}
