import { sql } from 'kysely';
import { sumOf, type Cents } from '../../../../../common/money.js';
import {
  Conflict,
  displayIdOf,
  type Db,
  type Folded,
  type Numbered,
  type RecordType,
  type Work,
} from '../../../platform/index.js';
import { referenceOf, tenancyRecord, type Tenancy } from '../../leasing/index.js';
import { isDebt, isFund, type Adjustment } from '../adjustments/adjustment.js';
import { adjustmentRecord } from '../adjustments/projection.js';
import { standing, type Invoice } from '../invoices/invoice.js';
import { invoiceRecord } from '../invoices/projection.js';
import { withNewOnes } from '../postings/find.js';
import { isLive } from '../postings/posting.js';
import { receiptRecord } from '../receipts/projection.js';
import type { Receipt } from '../receipts/receipt.js';
import { settlementRecord } from '../settlements/projection.js';
import type { Settlement } from '../settlements/settlement.js';
import { unused, type Debt, type Fund } from './allocation.js';

/** A tenancy with its renewals and changes of room, and all their money. Each list is oldest first. */
export interface TenantAccount {
  tenancies: Folded<Tenancy>[];
  invoices: Folded<Invoice>[];
  receipts: Folded<Receipt>[];
  adjustments: Folded<Adjustment>[];
  settlements: Folded<Settlement>[];
}

const POSTED = [invoiceRecord, receiptRecord, adjustmentRecord, settlementRecord];

/** The tenancies that have these payment references, and all that is posted to them. */
async function recordsOn(db: Db, references: string[]) {
  const posted = POSTED.map(
    ({ name, table }) => sql`
      select id, ${sql.lit(name)} from ${sql.table(table)}
      where tenancy_id = any(array(table chain))`,
  );
  const { rows } = await sql<{ id: string; type: string }>`
    with chain as (
      select id from tenancies where payment_reference = any((select ${references}::text[])::text[])
    )
    select id, ${sql.lit(tenancyRecord.name)} as type from chain
    union all ${sql.join(posted, sql` union all `)}`.execute(db);
  return rows;
}

/** The accounts of some tenancies, one for each, with what this command has decided so far. */
export async function loadAccounts(work: Work, tenancyIds: string[]): Promise<TenantAccount[]> {
  if (tenancyIds.length === 0) return [];

  const asked = await work.findAll(tenancyRecord, tenancyIds);
  const references = new Set(asked.map(({ state }) => referenceOf(state)));

  const rows = await work.once(`accounts ${[...references].join()}`, () =>
    recordsOn(work.db, [...references]),
  );
  await work.readAhead(rows.map((row) => row.id));

  const load = <State extends Numbered>(type: RecordType<State>) => {
    const stored = rows.filter((row) => row.type === type.name);
    return withNewOnes(work, type, stored, () => true);
  };
  const all: TenantAccount = {
    tenancies: await load(tenancyRecord),
    invoices: await load(invoiceRecord),
    receipts: await load(receiptRecord),
    adjustments: await load(adjustmentRecord),
    settlements: await load(settlementRecord),
  };

  return [...references].map((reference) =>
    shareOf(all, (tenancy) => referenceOf(tenancy) === reference),
  );
}

export async function loadAccount(work: Work, tenancyId: string): Promise<TenantAccount> {
  const [account] = await loadAccounts(work, [tenancyId]);
  if (!account) throw new Error(`There is no tenancy ${tenancyId}`);
  return account;
}

/** The part that concerns some of the tenancies. */
export function shareOf(
  account: TenantAccount,
  isWanted: (tenancy: Tenancy) => boolean,
): TenantAccount {
  const tenancies = account.tenancies.filter(({ state }) => isWanted(state));
  const belongs = ({ state }: { state: { tenancy_id: string } }) =>
    tenancies.some(({ id }) => id === state.tenancy_id);

  return {
    tenancies,
    invoices: account.invoices.filter(belongs),
    receipts: account.receipts.filter(belongs),
    adjustments: account.adjustments.filter(belongs),
    settlements: account.settlements.filter(belongs),
  };
}

/** Void ones are there with no amount, so that what had paid them is taken back. */
export function debtsOf({ invoices, adjustments, settlements }: TenantAccount): Debt[] {
  const datedDebt = ({ id, state }: Folded<Adjustment> | Folded<Settlement>, amount: number) => ({
    ...state,
    id,
    due_date: state.date,
    amount: state.voided ? 0 : amount,
  });

  return [
    ...invoices.map(({ id, state }) => ({ ...state, id, amount: standing(state) })),
    ...adjustments
      .filter((one) => isDebt(one.state))
      .map((one) => datedDebt(one, one.state.amount)),
    ...settlements.map((one) => datedDebt(one, one.state.credit_refunded)),
  ];
}

export function fundsOf({ receipts, adjustments, settlements }: TenantAccount): Fund[] {
  const credits = adjustments.filter((one) => isLive(one) && isFund(one.state));

  return [
    ...receipts.filter(isLive).map(({ id, state }) => ({ ...state, id })),
    ...credits.map(({ id, state }) => ({
      ...state,
      id,
      amount: Math.abs(state.amount),
      isWriteOff: state.kind === 'write_off',
    })),
    ...settlements.filter(isLive).map(({ id, state }) => ({ ...state, id, amount: state.set_off })),
  ];
}

/** What the account owes. It is negative when the account is in credit. */
export function balanceOf(account: TenantAccount): Cents {
  const paid = sumOf(
    fundsOf(account),
    (fund) => fund.amount - (fund.isWriteOff ? unused(fund) : 0),
  );
  return sumOf(debtsOf(account), (debt) => debt.amount) - paid;
}

/** Settling closed the account with the dates and the deposit of that day. */
export function checkNotSettled({ settlements }: TenantAccount): void {
  const settlement = settlements.findLast(isLive);
  if (settlement) {
    throw new Conflict(`The deposit has been settled. Void ${displayIdOf(settlement)} first`);
  }
}
