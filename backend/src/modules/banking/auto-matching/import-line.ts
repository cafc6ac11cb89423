import { sql } from 'kysely';
import { addDays } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { toDollars } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { outstandingOnInvoice, recordReceipt } from '#modules/billing';
import { tenancyRecord } from '#modules/leasing';
import type {
  BankLine,
  Match,
  MatchSuggestion,
  ReviewReason,
  StatementLine,
} from '../lines/bank-line.js';
import {
  BOOK_ENTRIES,
  entryFieldsFor,
  findUnlinkedEntries,
  isSameTransfer,
  MATCH_WINDOW_DAYS,
  recordMatches,
  REVIEW_WINDOW_DAYS,
  type UnlinkedEntry,
} from '../lines/book-entries.js';
import { bankLineRecord } from '../lines/record.js';
import { invoiceNumbersIn, mentionsReturn, payerIn, referencesIn } from '../text/description.js';
import { receivingTenancy, type AccountTenancy } from './name-suggestions.js';

export type LineWithSuggestions = StatementLine & { leads: MatchSuggestion[] };

interface ReferencedTenancy extends AccountTenancy {
  invoice_ids: string[];
}

/** The tenancies of each account that the description names by a reference or an invoice number. */
async function findReferencedAccounts(
  work: UnitOfWork,
  { description }: StatementLine,
): Promise<ReferencedTenancy[][]> {
  const [references, numbers] = [referencesIn(description), invoiceNumbersIn(description)];
  if (references.length + numbers.length === 0) return [];

  const { rows } = await sql<ReferencedTenancy>`
    with named as (select id, tenancy_id from invoices where number = any(${numbers}))
    select id, payment_reference, start_date, cancelled_on,
      array(select id::text from named where tenancy_id = tenancies.id order by id) as invoice_ids
    from tenancies
    where system_deleted_at is null and payment_reference = any(${references}::text[] || array(
      select payment_reference from tenancies where id in (select tenancy_id from named)))
    order by number`.execute(work.db);

  return [...groupBy(rows, (row) => row.payment_reference).values()];
}

/** The invoices that the payer named are paid first. */
async function recordLineAsReceipt(
  work: UnitOfWork,
  line: LoadedRecord<BankLine>,
  tenancyId: string,
  chain: ReferencedTenancy[],
) {
  const chosen = [];
  let left = line.state.amount;

  for (const invoice_id of chain.flatMap((tenancy) => tenancy.invoice_ids)) {
    const amount = Math.min(left, await outstandingOnInvoice(work, invoice_id));
    if (amount > 0) chosen.push({ invoice_id, amount });
    left -= amount;
  }

  const tenancy = await work.load(tenancyRecord, { id: tenancyId });
  return recordReceipt(work, tenancy, await entryFieldsFor(work, line, line.state.amount), chosen);
}

/** An unpaid refund counts too, since the line that paid it may be unmatched in the same statement. */
async function mayReturnRefund(
  work: UnitOfWork,
  line: StatementLine,
  chain: ReferencedTenancy[],
): Promise<boolean> {
  const amount = toDollars(line.amount);
  const from = addDays(line.date, -REVIEW_WINDOW_DAYS);
  const to = addDays(line.date, MATCH_WINDOW_DAYS);
  const { rows } = await sql`
    select from bills
    where tenancy_id = any(${chain.map((tenancy) => tenancy.id)}) and category = 'refund'
      and (is_open and amount = ${amount} or exists (
        select from payments
        where bill_id = bills.id and amount = ${amount} and voided_on is null
          and date between ${from} and ${to}))`.execute(work.db);
  return rows.length > 0;
}

/** A booking fee is entered by hand before there is a reference to quote, so even a far date may be a slip. */
async function hasUnlinkedFee(work: UnitOfWork, line: StatementLine, chain: ReferencedTenancy[]) {
  const { rows } = await sql`
    select from ${BOOK_ENTRIES} as entry
    where resource = 'booking-fees' and target_id = any(${chain.map((tenancy) => tenancy.id)})
      and unlinked = ${toDollars(line.amount)} and payment_method <> 'Cash'`.execute(work.db);
  return rows.length > 0;
}

/** For money in that names an account: why it needs review, or else its existing receipt, if any. */
async function checkForReview(
  work: UnitOfWork,
  line: StatementLine,
  [chain = [], ...others]: ReferencedTenancy[][],
): Promise<{ reviewReason?: ReviewReason; existing?: UnlinkedEntry }> {
  if (others.length > 0) return { reviewReason: 'several_accounts' };
  if (chain.every((tenancy) => tenancy.cancelled_on)) return { reviewReason: 'cancelled' };
  if (mentionsReturn(line.description) || (await mayReturnRefund(work, line, chain))) {
    return { reviewReason: 'return' };
  }

  const near = await findUnlinkedEntries(work, line.date, chain[0]?.id ?? '');
  const [existing, another] = near.filter((one) => isSameTransfer(one, line.amount));
  if (existing && !another) return { existing };

  const mayBeEntered = near.length > 0 || (await hasUnlinkedFee(work, line, chain));
  return mayBeEntered ? { reviewReason: 'entered' } : {};
}

/** Stores a line, and matches it if it is money in that names one account and needs no review. */
export async function importLine(
  work: UnitOfWork,
  statement_id: string,
  given: LineWithSuggestions,
) {
  const accounts = await findReferencedAccounts(work, given);
  const byReference = accounts.flatMap((chain): MatchSuggestion[] => {
    const tenancy = receivingTenancy(given.date, chain);
    return tenancy ? [{ resource: 'tenancies', id: tenancy.id, reason: 'reference' }] : [];
  });
  const tenancy_id = given.amount > 0 && !given.doubt ? byReference[0]?.id : undefined;
  const { reviewReason = given.doubt, existing } = tenancy_id
    ? await checkForReview(work, given, accounts)
    : {};

  const leads = [...byReference, ...given.leads];
  const data = {
    ...given,
    statement_id,
    payer: payerIn(given.description),
    leads,
    doubt: reviewReason,
  };
  const line = await work.create(bankLineRecord, { type: 'BankLineImported', data });
  if (!tenancy_id || reviewReason) return;

  const id = existing?.id ?? (await recordLineAsReceipt(work, line, tenancy_id, accounts.flat()));
  const { amount } = given;
  const resource = existing?.resource ?? 'receipts';
  const matches: Match[] = [{ resource, id, amount, tenancy_id, is_made: !existing }];
  await recordMatches(work, line, matches, { matched_on_import: true });
}
