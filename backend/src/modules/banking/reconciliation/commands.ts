import { formatDay, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { formatMonth, lastDayOf, type Month } from '#common/months';
import { action, CorrectionOf, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  CalendarMonth,
  changedValues,
  givenValues,
  Money,
  Version,
  type LoadedRecord,
} from '#platform/records';
import {
  BALANCE_LIMITS,
  BankAccountFields,
  bankAccountRecord,
  closedThrough,
  type BankAccount,
} from '#modules/journal';
import {
  createBankAccount,
  includesName,
  loadBankAccounts,
  makeMainIfFirst,
} from '../accounts/lookup.js';
import { saveStatementBalance, statementBalancesOf } from '../accounts/statement-balance.js';
import { heldBeforeOpening } from './items.js';

/** A former name stays taken, so that a script which still sends it reaches the same account. */
async function checkNameIsFree(work: UnitOfWork, name: string, ownId?: string): Promise<void> {
  const other = (await loadBankAccounts(work)).find(
    ({ id, state }) => id !== ownId && includesName(state.names, name),
  );
  if (!other) return;

  const message = includesName([other.state.name], name)
    ? 'Another account has this name'
    : `${other.state.name} had this name before. Choose another`;
  throw new Conflict(message, { name: message });
}

function checkOpening({ opening_balance, opening_date }: BankAccount, today: Day): void {
  if (opening_balance != null && !opening_date) {
    throw new InvalidInput({ opening_date: 'An opening balance needs its date' });
  }
  if (opening_date && opening_balance == null) {
    throw new InvalidInput({
      opening_balance: 'An opening date needs its balance, which may be 0',
    });
  }
  if (opening_date && opening_date > today) {
    throw new InvalidInput({ opening_date: 'Opening date cannot be after today' });
  }
}

/** Money from before the opening date is in the opening balance, so only the difference is posted. */
async function postOpeningEntry(work: UnitOfWork, id: string): Promise<void> {
  const account = await work.load(bankAccountRecord, { id });
  const { opening_balance, opening_date, opening_entry: posted = 0 } = account.state;
  checkOpening(account.state, work.today);

  const held = opening_date ? await heldBeforeOpening(work.db, account) : 0;
  const opening_entry = (opening_balance ?? 0) - held;
  if (opening_date && held !== 0) {
    work.warn(
      `The books have ${formatCents(held)} in this account from before ${formatDay(opening_date)}, ` +
        `so the opening entry is the difference, ${formatCents(opening_entry)}`,
    );
  }
  if (opening_entry === posted) return;

  const data = { opening_entry };
  work.record(bankAccountRecord, id, [{ type: 'BankAccountOpeningPosted', data }]);
}

@Requires('post')
export class CreateBankAccount extends BankAccountFields {}

export const createAccount = action(CreateBankAccount, async (work, command) => {
  await checkNameIsFree(work, command.name);

  const { id } = await createBankAccount(work, givenValues(BankAccountFields, command));
  await makeMainIfFirst(work, id);
  await postOpeningEntry(work, id);
  return id;
});

function correct(
  work: UnitOfWork,
  account: LoadedRecord<BankAccount>,
  wanted: Partial<BankAccountFields>,
) {
  const data = changedValues(BankAccountFields, account.state, wanted);
  if (data) work.record(bankAccountRecord, account.id, [{ type: 'BankAccountCorrected', data }]);
  return data ?? {};
}

@Requires('post')
class CorrectBankAccount extends CorrectionOf(BankAccountFields) {}

export const correctAccount = action(CorrectBankAccount, async (work, command) => {
  const account = await work.load(bankAccountRecord, command);
  const changed = correct(work, account, command);

  if (changed.name) await checkNameIsFree(work, changed.name, account.id);
  if (changed.is_archived && (account.state.is_main ?? account.state.is_cash)) {
    const message = 'Money that names no account goes here, so this one cannot be archived';
    throw new Conflict(message, { is_archived: message });
  }
  if ('opening_balance' in changed || 'opening_date' in changed)
    await postOpeningEntry(work, account.id);
  return account.id;
});

/** Works the opening entry out again, also when both values stay as they are. */
@Requires('post')
export class SetOpeningBalance extends RecordCommand {
  @Version() version?: number | null;

  @Money('Opening balance', BALANCE_LIMITS) opening_balance?: Cents | null;
  @CalendarDay('Opening date') opening_date?: Day | null;
}

export const setOpeningBalance = action(
  SetOpeningBalance,
  async (work, command) => {
    const account = await work.load(bankAccountRecord, command);
    correct(work, account, command);
    await postOpeningEntry(work, account.id);
    return account.id;
  },
  { preview: true },
);

@Requires('post')
class SetClosingBalance extends RecordCommand {
  @CalendarMonth('Month', { required: true }) month!: Month;

  @Money('Closing balance', {
    ...BALANCE_LIMITS,
    description: "On the bank's statement, at the end of the month's last day. Null clears it",
  })
  balance?: Cents | null;
}

export const setClosingBalance = action(SetClosingBalance, async (work, command) => {
  const { month, balance } = command;
  const { id, state } = await work.load(bankAccountRecord, { id: command.id });
  if (state.is_cash) throw new Conflict('Cash has no statement');
  if (balance === undefined) throw new InvalidInput({ balance: 'Closing balance is required' });

  const date = lastDayOf(month);
  if (date >= work.today) throw new InvalidInput({ month: `${formatMonth(month)} has not ended` });

  const closed = await closedThrough(work.db);
  if (closed && month <= closed) throw new Conflict(`${formatMonth(month)} is closed`);

  const stored = (await statementBalancesOf(work, id)).get(date);
  if (stored?.balance != null && !stored.is_typed && stored.balance !== balance) {
    work.warn(`The imported statement gave ${formatCents(stored.balance)}`);
  }
  await saveStatementBalance(work, { bank_account_id: id, date, balance, is_typed: true }, stored);
  return id;
});
