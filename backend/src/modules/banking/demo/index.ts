import { addDays, type Day } from '#common/calendar';
import { toCents, toDollars } from '#common/money';
import { firstDayOf, lastDayOf, monthParts } from '#common/months';
import { Database } from '#platform/storage';
import { OPERATOR, type DemoContext } from '../../../demo/context.js';
import type { PlannedRecord } from '../../../demo/timeline.js';
import { CreateBankAccount, SetOpeningBalance } from '../reconciliation/commands.js';
import { paymentLines, receiptLines, unrecordedTransfers } from './lines.js';
import { importStatement, type AccountAtBank, type Line } from './statement.js';

const OWNER_FUNDS = 60_000;
const RESERVE_OPENING = 40_000;
const SAVED_MONTHLY = 2_000;
/** A monthly rate. */
const INTEREST = 0.001;
const BANK_FEE = { account: 'bank_charges', rule_description: 'SERVICE CHARGE' };

type Account = AccountAtBank & { record: PlannedRecord };
type Accounts = Record<'main' | 'reserve', Account>;

function addAccount({ timeline }: DemoContext, day: Day, name: string, details: object): Account {
  const holder = { banking_account_name: OPERATOR.operator_name };
  const record = timeline.on(day, CreateBankAccount, () => ({ name, ...holder, ...details }));
  return { name, record, balance: 0 };
}

/** The owner pays in before the books begin. The bank is reconciled only from a later month on. */
function planMainAccount(demo: DemoContext): Account {
  const { timeline, app, dispatcher, billingStart, closings } = demo;
  const day = addDays(billingStart, -7);
  const details = { banking_bank_name: 'UOB', banking_account_number: '0000012345' };
  const main = addAccount(demo, day, 'UOB Current', details);

  timeline.plan(day, async (context) => {
    const line = { date: addDays(day, -1), description: 'CAPITAL FROM DIRECTOR' };
    const decision = { account: 'owner_funds' };
    await importStatement(demo, context, main, [{ ...line, amount: OWNER_FUNDS, decision }]);
    return [];
  });

  const opening_date = closings.reconciledFrom;
  timeline.plan(opening_date, async (context) => {
    const { held } = await app
      .get(Database)
      .selectFrom('journal')
      .select(({ fn }) => fn.sum<number>('amount').as('held'))
      .where('account', '=', 'bank')
      .where('date', '<', opening_date)
      .executeTakeFirstOrThrow();
    main.balance = toCents(held);

    const opening = { opening_date, opening_balance: held };
    const target = { id: main.record.id };
    return (await dispatcher.dispatch(SetOpeningBalance, opening, context, target)).ids;
  });
  return main;
}

function planReserve(demo: DemoContext): Account {
  const opening_date = demo.closings.reconciledFrom;
  const reserve = addAccount(demo, opening_date, 'OCBC Reserve', {
    banking_bank_name: 'OCBC',
    banking_account_number: '000006789001',
    opening_balance: RESERVE_OPENING,
    opening_date,
  });
  return { ...reserve, balance: toCents(RESERVE_OPENING) };
}

/** What no bill or invoice explains: a standing order between the accounts, a fee and interest. */
function ownLines({ main, reserve }: Accounts, from: Day, to: Day) {
  const lines: Record<keyof Accounts, Line[]> = { main: [], reserve: [] };
  const interest = toDollars(Math.round(reserve.balance * INTEREST));

  for (const { month } of monthParts(from, to)) {
    const [date, monthEnd] = [`${month}-05`, lastDayOf(month)];
    const transferWith = ({ record }: Account) => ({
      date,
      description: 'STANDING ORDER OWN ACCOUNT',
      decision: { bank_account_id: record.id, rule_description: 'OWN ACCOUNT' },
    });
    lines.main.push(
      { ...transferWith(reserve), amount: -SAVED_MONTHLY },
      { date: monthEnd, description: 'SERVICE CHARGE', amount: -35, decision: BANK_FEE },
    );
    lines.reserve.push(
      { ...transferWith(main), amount: SAVED_MONTHLY },
      {
        date: monthEnd,
        description: 'INTEREST CREDIT',
        amount: interest,
        decision: { account: 'interest_income', rule_description: 'INTEREST' },
      },
    );
  }
  const isShown = ({ date }: Line) => date <= to;
  return { main: lines.main.filter(isShown), reserve: lines.reserve.filter(isShown) };
}

/** Lines for the visitor to work: two that a rule knows, one that none does, and a pair that was ignored. */
function linesToWork(to: Day): Line[] {
  const cardCheck = { date: addDays(to, -6), decision: { reason: 'The two cancel out' } };
  return [
    { ...cardCheck, description: 'CARD VERIFICATION', amount: -1 },
    { ...cardCheck, description: 'CARD VERIFICATION CREDIT', amount: 1 },
    { date: addDays(to, -2), description: 'SERVICE CHARGE CHEQUE BOOK', amount: -25 },
    { date: addDays(to, -1), description: 'BONUS INTEREST', amount: 18.4 },
    { date: to, description: 'CASH DEPOSIT MACHINE 0412', amount: 300 },
  ];
}

/** Plans both accounts' statements for a period, which are imported on the day after it. */
function planStatements(demo: DemoContext, accounts: Accounts, from: Day, to: Day) {
  const db = demo.app.get(Database);
  const isInProgress = from === demo.closings.openFrom;

  demo.timeline.plan(addDays(to, 1), async (context) => {
    const own = ownLines(accounts, from, to);
    const payments = await paymentLines(db, from, to);
    const lines = [...(await receiptLines(db, from, to)), ...payments, ...own.main];
    if (isInProgress) {
      for (const line of payments.slice(-2)) delete line.decision;
      lines.push(...(await unrecordedTransfers(db, to)), ...linesToWork(to));
    }

    await importStatement(demo, context, accounts.main, lines);
    await importStatement(demo, context, accounts.reserve, own.reserve);
    return [];
  });
}

/** Two accounts, a statement for each month that is closed, and one since then that is half worked. */
export default function planBanking(demo: DemoContext): void {
  const { closings, timeline } = demo;
  const accounts = { main: planMainAccount(demo), reserve: planReserve(demo) };

  for (const { month } of closings.all) {
    planStatements(demo, accounts, firstDayOf(month), lastDayOf(month));
  }
  planStatements(demo, accounts, closings.openFrom, timeline.daysAgo(2));
}

export const order = 50;
