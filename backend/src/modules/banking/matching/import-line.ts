import { sql } from 'kysely';
import type { Day } from '../../../../../common/calendar.js';
import type { Folded, Work } from '../../../platform/index.js';
import { outstandingOnInvoice } from '../../billing/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import type { BankLine, Lead, StatementLine } from '../lines/bank-line.js';
import { receiptFor } from '../lines/matching.js';
import { bankLineRecord } from '../lines/projection.js';
import { invoiceNumbersIn, payerIn, referencesIn } from './clues.js';
import { holderOn } from './leads.js';

export type LineWithLeads = StatementLine & { leads: Lead[] };

interface Named {
  id: string;
  payment_reference: string;
  start_date: Day;
  invoice_ids: string[];
}

/** For each account that a credit's text names by a reference or an invoice number, its tenancies. */
async function accountsNamed(
  work: Work,
  { amount, description }: StatementLine,
): Promise<Named[][]> {
  const [references, numbers] = [referencesIn(description), invoiceNumbersIn(description)];
  if (amount < 0 || references.length + numbers.length === 0) return [];

  const { rows } = await sql<Named>`
    with named as (select id, tenancy_id from invoices where number = any(${numbers}))
    select id, payment_reference, start_date,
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
  const matches = [await receiptFor(work, line, tenancy, line.state.amount, chosen)];
  work.record(bankLineRecord, line.id, [
    { type: 'BankLineMatched', data: { matches, matched_on_import: true } },
  ]);
}

export async function importLine(work: Work, statement_id: string, given: LineWithLeads) {
  const accounts = await accountsNamed(work, given);
  const referred = accounts.flatMap((chain): Lead[] => {
    const holder = holderOn(given.date, chain);
    return holder ? [{ resource: 'tenancies', id: holder.id, reason: 'reference' }] : [];
  });

  const leads = [...referred, ...given.leads];
  const data = { ...given, statement_id, payer: payerIn(given.description), leads };
  const line = await work.create(bankLineRecord, { type: 'BankLineImported', data });

  // Money for two accounts at once has to be split by a person.
  const [only] = referred;
  if (only && referred.length === 1 && !given.doubt)
    await receive(work, line, only.id, accounts.flat());
}
