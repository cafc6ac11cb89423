import { sql } from 'kysely';
import { addDays } from '../../../../../common/calendar.js';
import { toDollars } from '../../../../../common/money.js';
import type { Folded, Work } from '../../../platform/index.js';
import { outstandingOnInvoice, recordReceipt } from '../../billing/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import type { BankLine, Doubt, Lead, StatementLine } from '../lines/bank-line.js';
import {
  DOUBT_DAYS,
  isSameTransfer,
  NEAR_DAYS,
  unlinkedNear,
  type Unlinked,
} from '../lines/entered.js';
import { transferOf } from '../lines/matching.js';
import { bankLineRecord } from '../lines/projection.js';
import { invoiceNumbersIn, mentionsReturn, payerIn, referencesIn } from './clues.js';
import { holderOn, type AccountTenancy } from './leads.js';

export type LineWithLeads = StatementLine & { leads: Lead[] };

interface Named extends AccountTenancy {
  invoice_ids: string[];
}

/** For each account that a line's text names by a reference or an invoice number, its tenancies. */
async function accountsNamed(work: Work, { description }: StatementLine): Promise<Named[][]> {
  const [references, numbers] = [referencesIn(description), invoiceNumbersIn(description)];
  if (references.length + numbers.length === 0) return [];

  const { rows } = await sql<Named>`
    with named as (select id, tenancy_id from invoices where number = any(${numbers}))
    select id, payment_reference, start_date, cancelled_on,
      array(select id::text from named where tenancy_id = tenancies.id order by id) as invoice_ids
    from tenancies
    where system_deleted_at is null and payment_reference = any(${references}::text[] || array(
      select payment_reference from tenancies where id in (select tenancy_id from named)))
    order by number`.execute(work.db);

  const accounts = new Set(rows.map((row) => row.payment_reference));
  return [...accounts].map((reference) =>
    rows.filter((row) => row.payment_reference === reference),
  );
}

/** The invoices that the payer named are paid first. */
async function receive(work: Work, line: Folded<BankLine>, tenancyId: string, chain: Named[]) {
  const chosen = [];
  let left = line.state.amount;

  for (const invoice_id of chain.flatMap((tenancy) => tenancy.invoice_ids)) {
    const amount = Math.min(left, await outstandingOnInvoice(work, invoice_id));
    if (amount > 0) chosen.push({ invoice_id, amount });
    left -= amount;
  }

  const tenancy = await work.load(tenancyRecord, { id: tenancyId });
  return recordReceipt(work, tenancy, transferOf(line, line.state.amount), chosen);
}

/** A refund that is still open counts too: its own line may be waiting in the same statement. */
async function mayReturnRefund(work: Work, line: StatementLine, chain: Named[]): Promise<boolean> {
  const amount = toDollars(line.amount);
  const { rows } = await sql`
    select from bills
    where tenancy_id = any(${chain.map((tenancy) => tenancy.id)}) and category = 'refund'
      and (is_open and amount = ${amount} or exists (
        select from payments
        where bill_id = bills.id and amount = ${amount} and voided_on is null
          and date between ${addDays(line.date, -DOUBT_DAYS)} and ${addDays(line.date, NEAR_DAYS)}))`.execute(
    work.db,
  );
  return rows.length > 0;
}

/** Whether money in that names an account needs a person, and if not, the receipt that it is. */
async function judge(
  work: Work,
  line: StatementLine,
  [chain = [], ...others]: Named[][],
): Promise<{ doubt?: Doubt; entered?: Unlinked }> {
  if (others.length > 0) return { doubt: 'several_accounts' };
  if (chain.every((tenancy) => tenancy.cancelled_on)) return { doubt: 'cancelled' };
  if (mentionsReturn(line.description) || (await mayReturnRefund(work, line, chain))) {
    return { doubt: 'return' };
  }

  const near = await unlinkedNear(work, line.date, chain[0]?.id ?? '');
  const [entered, twin] = near.filter((one) => isSameTransfer(one, line.amount));
  return near.length === 0 || (entered && !twin) ? { entered } : { doubt: 'entered' };
}

/** Stores a line, and matches it if it is money in that names one account and leaves no doubt. */
export async function importLine(work: Work, statement_id: string, given: LineWithLeads) {
  const accounts = await accountsNamed(work, given);
  const referred = accounts.flatMap((chain): Lead[] => {
    const holder = holderOn(given.date, chain);
    return holder ? [{ resource: 'tenancies', id: holder.id, reason: 'reference' }] : [];
  });
  const tenancy_id = given.amount > 0 && !given.doubt ? referred[0]?.id : undefined;
  const { doubt = given.doubt, entered } = tenancy_id ? await judge(work, given, accounts) : {};

  const leads = [...referred, ...given.leads];
  const data = { ...given, statement_id, payer: payerIn(given.description), leads, doubt };
  const line = await work.create(bankLineRecord, { type: 'BankLineImported', data });
  if (!tenancy_id || doubt) return;

  const id = entered?.id ?? (await receive(work, line, tenancy_id, accounts.flat()));
  const match = { id, amount: given.amount, tenancy_id, is_made: !entered };
  work.record(bankLineRecord, line.id, [
    {
      type: 'BankLineMatched',
      data: { matches: [{ resource: 'receipts', ...match }], matched_on_import: true },
    },
  ]);
}
