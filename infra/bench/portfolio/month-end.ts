import { sql } from 'kysely';
import { addDays, daysBetween, type Day } from '#common/calendar';
import { toDollars, type Cents } from '#common/money';
import { firstDayOf, monthOf, shiftMonth } from '#common/months';
import { CloseMonth } from '#modules/accounting';
import {
  CategoriseBankLine,
  CreateBankAccount,
  MatchBankLine,
  StatementImporter,
} from '#modules/banking';
import { times, type Entry } from './entry.js';

const ACCOUNT = 'Operating account';
const OPENING_BALANCE: Cents = 50_000_000;
const FEE = { description: 'SERVICE CHARGE', amount: -1200 };

interface Transfer {
  date: Day;
  description: string;
  amount: Cents;
  part: object;
}

/** Two tenants in three quote their payment reference. The number at the end stands for the bank's own. */
async function transfersSince({ db }: Entry, day: Day): Promise<Transfer[]> {
  const { rows } = await sql<Transfer>`
    select date, concat_ws(' ', 'PAYNOW FROM', upper(contacts.label),
        case when tenancies.number % 3 > 0 then payment_reference end, 10000000 + receipts.number) as description,
      (100 * amount)::bigint as amount, json_build_object('receipt_id', receipts.id) as part
    from receipts join tenancies on tenancies.id = receipts.tenancy_id
    join tenancy_tenants as link on link.tenancy_id = tenancies.id and main_tenant
    join contacts on contacts.id = link.tenant_id
    where date >= ${day}
    union all
    select payments.date, concat_ws(' ', 'FAST TO', upper(contacts.label), 20000000 + payments.number),
      (-100 * payments.amount)::bigint, json_build_object('payment_id', payments.id)
    from payments join bills on bills.id = bill_id left join contacts on contacts.id = bills.payee_id
    where payments.date >= ${day}
    order by description`.execute(db);
  return rows;
}

/** A file for each day, with its transfers and a fee. */
function* statementsOf(transfers: Transfer[], days: Day[]): Generator<Buffer> {
  let balance = OPENING_BALANCE;

  for (const day of days) {
    const lines = [...transfers.filter(({ date }) => date === day), FEE];
    const rows = lines.map(({ description, amount }) => {
      balance += amount;
      return [day, description, toDollars(amount), toDollars(balance)].join();
    });
    yield Buffer.from(['Date,Description,Amount,Balance', ...rows].join('\n'));
  }
}

/**
 * Imports the bank's statements since the first of last month, and closes the months before. All
 * is matched but those of today's lines that need a person, and the bank's fees, which a rule suggests.
 */
export async function enterMonthEnd(entry: Entry): Promise<void> {
  const { app, db, dispatcher, context, today } = entry;
  const month = shiftMonth(monthOf(today), -1);
  const firstDay = firstDayOf(month);
  const opening = { opening_date: firstDay, opening_balance: toDollars(OPENING_BALANCE) };
  await dispatcher.dispatch(CreateBankAccount, { name: ACCOUNT, ...opening }, context);

  const transfers = await transfersSince(entry, firstDay);
  const days = times(daysBetween(firstDay, today) + 1).map((count) => addDays(firstDay, count));
  for (const content of statementsOf(transfers, days)) {
    await app
      .get(StatementImporter)
      .import({ content, fields: { bank_account: ACCOUNT } }, context);
  }

  const parts = new Map(transfers.map(({ description, part }) => [description, part]));
  const lines = await db
    .selectFrom('bank_lines')
    .select(['id', 'description'])
    .where('date', '<', today)
    .where('unmatched', '<>', 0)
    .orderBy('date')
    .execute();
  const matchable = lines.filter(({ description }) => parts.has(description));
  await entry.each(matchable, MatchBankLine, ({ id, description }) => ({
    id,
    parts: [parts.get(description)],
  }));

  const fee = lines.find(({ description }) => description === FEE.description);
  const category = { account: 'bank_charges', rule_description: FEE.description };
  await dispatcher.dispatch(CategoriseBankLine, category, context, { id: fee?.id });
  await dispatcher.dispatch(CloseMonth, {}, context, { month: shiftMonth(month, -1) });
}
