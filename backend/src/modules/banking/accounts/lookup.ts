import { sql } from 'kysely';
import { CASH_ACCOUNT_ID, CASH_ACCOUNT_NAME } from '#common/banking';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord } from '#platform/records';
import type { Db } from '#platform/storage';
import {
  bankAccountRecord,
  statementNamesOf,
  type BankAccount,
  type BankAccountFields,
} from '#modules/journal';

/** Stored lines name accounts that have no records yet. A route adopts them, and then tries again. */
export class AdoptionNeeded extends Conflict {
  constructor() {
    super('The bank accounts of earlier statements are still being set up. Please try again');
  }
}

export async function needsAdoption(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select where not exists (select from bank_accounts where is_main)
      and exists (select from bank_lines)`.execute(db);
  return rows.length > 0;
}

/** Must precede anything that depends on which account a stored line, receipt or payment is in. */
export async function checkAdopted(db: Db): Promise<void> {
  if (await needsAdoption(db)) throw new AdoptionNeeded();
}

/** Every account, with those that this command has added, oldest first. */
export async function loadBankAccounts(work: UnitOfWork): Promise<LoadedRecord<BankAccount>[]> {
  const stored = await work.once('bank accounts', () =>
    work.db.selectFrom('bank_accounts').select('id').orderBy('number').execute(),
  );
  const ids = new Set(idsOf([...stored, ...work.changedOf(bankAccountRecord)]));
  return work.findAll(bankAccountRecord, [...ids]);
}

export const includesName = (names: string[], name: string) =>
  names.some((one) => one.toLowerCase() === name.toLowerCase());

/** The account that has this name, or had it before it was renamed. */
export async function findBankAccount(work: UnitOfWork, name: string) {
  const accounts = await loadBankAccounts(work);
  return accounts.find(({ state }) => includesName(statementNamesOf(state), name));
}

export function createBankAccount(work: UnitOfWork, data: BankAccountFields) {
  return work.create(bankAccountRecord, { type: 'BankAccountAdded', data });
}

/** Makes this account the main one for good, and adds cash beside it, unless there is a main one. */
export async function makeMainIfFirst(work: UnitOfWork, id: string): Promise<void> {
  if ((await loadBankAccounts(work)).some(({ state }) => state.is_main)) return;

  work.record(bankAccountRecord, id, [{ type: 'BankAccountMadeMain', data: { is_main: true } }]);
  const data = { name: CASH_ACCOUNT_NAME, is_cash: true } as const;
  await work.create(bankAccountRecord, { type: 'CashAccountAdded', data }, CASH_ACCOUNT_ID);
}

const checkAdoptedOnce = (work: UnitOfWork) => work.once('adopted', () => checkAdopted(work.db));

/** The id of the account of a line or a statement, which is added if its name is new. */
export async function bankAccountOf(
  work: UnitOfWork,
  { bank_account: name }: { bank_account: string },
): Promise<string> {
  await checkAdoptedOnce(work);

  const { id } = (await findBankAccount(work, name)) ?? (await createBankAccount(work, { name }));
  await makeMainIfFirst(work, id);
  return id;
}

/** The account that has the journal lines which name none. There is none until the first is added. */
export async function mainBankAccount(work: UnitOfWork) {
  await checkAdoptedOnce(work);
  return (await loadBankAccounts(work)).find(({ state }) => state.is_main);
}

/** In SQL, the id of the account of the bank line whose table or alias is `line`. */
export const bankAccountOfLine = (line = 'bank_lines') => sql<string | null>`(
  select id from bank_accounts
  where lower(statement_name) = lower(${sql.ref(`${line}.bank_account`)}))`;

/** In SQL, the `number` of the line that `line` may repeat. Unlike a display id, it has an index. */
export const repeatedNumberOf = (line: string) =>
  sql<number | null>`substring(${sql.ref(`${line}.may_repeat`)} from '[0-9]+')::integer`;

/**
 * The condition for the lines, as `line`, that really went through the bank account `account`. Of a
 * line and the one that it may repeat, one that staff have ignored was imported twice.
 */
export const IS_LINE_OF_ACCOUNT = sql<boolean>`
  lower(line.bank_account) = lower(account.statement_name)
  and not (line.is_ignored and (line.may_repeat is not null or line.display_id in (
    select may_repeat from bank_lines where may_repeat is not null and not is_ignored)))`;
