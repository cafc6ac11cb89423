import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord, type Numbered, type RecordType } from '#platform/records';
import type { Db } from '#platform/storage';
import { paymentReferenceOf, tenancyRecord, type Tenancy } from '#modules/leasing';
import { adjustmentRecord, isDebt, isFund, type Adjustment } from '../records/adjustment.js';
import { unallocatedAmount, type Debt, type Fund } from '../records/allocation.js';
import { invoiceRecord, netAmount, type Invoice } from '../records/invoice.js';
import { isPosted, loadStoredAndChanged } from '../records/posting.js';
import { receiptRecord, type Receipt } from '../records/receipt.js';
import { settlementRecord, type Settlement } from '../records/settlement.js';

/** A tenancy with its renewals and room changes, and all their postings. Each list is oldest first. */
export interface TenantAccount {
  tenancies: LoadedRecord<Tenancy>[];
  invoices: LoadedRecord<Invoice>[];
  receipts: LoadedRecord<Receipt>[];
  adjustments: LoadedRecord<Adjustment>[];
  settlements: LoadedRecord<Settlement>[];
}

const POSTING_TYPES = [invoiceRecord, receiptRecord, adjustmentRecord, settlementRecord];

/** The ids and types of the tenancies with these payment references, and of their postings. */
async function findAccountRecords(db: Db, references: string[]) {
  const posted = POSTING_TYPES.map(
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

/** The distinct accounts of these tenancies, including this command's changes so far. */
export async function loadAccounts(
  work: UnitOfWork,
  tenancyIds: string[],
): Promise<TenantAccount[]> {
  if (tenancyIds.length === 0) return [];

  const requested = await work.findAll(tenancyRecord, tenancyIds);
  const references = new Set(requested.map(({ state }) => paymentReferenceOf(state)));

  const areNew = requested.every(({ id, state }) => work.isNew(id) && !state.payment_reference);
  const rows = areNew
    ? []
    : await work.once(`accounts ${[...references].join()}`, () =>
        findAccountRecords(work.db, [...references]),
      );
  await work.prefetch(rows.map((row) => row.id));

  const load = <State extends Numbered>(type: RecordType<State>) => {
    const stored = rows.filter((row) => row.type === type.name);
    return loadStoredAndChanged(work, type, stored, () => true);
  };
  const all: TenantAccount = {
    tenancies: await load(tenancyRecord),
    invoices: await load(invoiceRecord),
    receipts: await load(receiptRecord),
    adjustments: await load(adjustmentRecord),
    settlements: await load(settlementRecord),
  };

  return [...references].map((reference) =>
    filterAccount(all, (tenancy) => paymentReferenceOf(tenancy) === reference),
  );
}

export async function loadAccount(work: UnitOfWork, tenancyId: string): Promise<TenantAccount> {
  const [account] = await loadAccounts(work, [tenancyId]);
  if (!account) throw new Error(`There is no tenancy ${tenancyId}`);
  return account;
}

/** The part of an account that belongs to the matching tenancies. */
export function filterAccount(
  account: TenantAccount,
  matches: (tenancy: Tenancy) => boolean,
): TenantAccount {
  const tenancies = account.tenancies.filter(({ state }) => matches(state));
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

function debtOf(
  { id, state }: { id: string; state: Pick<Debt, 'tenancy_id' | 'property_id'> },
  due_date: Day,
  amount: Cents,
): Debt {
  return { id, tenancy_id: state.tenancy_id, property_id: state.property_id, due_date, amount };
}

/** Void debts are included with an amount of zero, so that their allocations are released. */
export function debtsOf({ invoices, adjustments, settlements }: TenantAccount): Debt[] {
  const datedDebt = (one: LoadedRecord<Adjustment> | LoadedRecord<Settlement>, amount: Cents) =>
    debtOf(one, one.state.date, one.state.voided ? 0 : amount);

  return [
    ...invoices.map((one) => debtOf(one, one.state.due_date, netAmount(one.state))),
    ...adjustments
      .filter((one) => isDebt(one.state))
      .map((one) => datedDebt(one, one.state.amount)),
    ...settlements.map((one) => datedDebt(one, one.state.credit_refunded)),
  ];
}

function fundOf(
  { id, state }: { id: string; state: Pick<Fund, 'date' | 'allocations'> },
  amount: Cents,
  isWriteOff = false,
): Fund {
  return { id, date: state.date, amount, allocations: state.allocations, isWriteOff };
}

export function fundsOf({ receipts, adjustments, settlements }: TenantAccount): Fund[] {
  const credits = adjustments.filter((one) => isPosted(one) && isFund(one.state));

  return [
    ...receipts.filter(isPosted).map((one) => fundOf(one, one.state.amount)),
    ...credits.map((one) =>
      fundOf(one, Math.abs(one.state.amount), one.state.kind === 'write_off'),
    ),
    ...settlements.filter(isPosted).map((one) => fundOf(one, one.state.set_off)),
  ];
}

/** The balance owed, which is negative when the account is in credit. */
export function balanceOf(account: TenantAccount): Cents {
  const paid = sumOf(
    fundsOf(account),
    (fund) => fund.amount - (fund.isWriteOff ? unallocatedAmount(fund) : 0),
  );
  return sumOf(debtsOf(account), (debt) => debt.amount) - paid;
}

/** A settlement relies on the dates and the deposit as they were, so neither may change afterwards. */
export function checkNotSettled({ settlements }: TenantAccount): void {
  const settlement = settlements.findLast(isPosted);
  if (settlement) {
    throw new Conflict(`The deposit has been settled. Void ${displayIdOf(settlement)} first`);
  }
}
