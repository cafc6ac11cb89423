import { sql } from 'kysely';
import { toCents } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import {
  billRecord,
  LANDLORD_DEBTS,
  recordLandlordReceipt,
  recordPayment,
  recordReceipt,
} from '#modules/billing';
import { tenancyRecord } from '#modules/leasing';
import { unmatchedOf, type BankLine, type Match } from './bank-line.js';
import { findUnlinkedEntries, findUnlinkedLandlordReceipts } from './book-entries.js';
import { BOOK_ENTRY_KINDS } from './entry-kinds.js';
import { matchBatch, withBatch } from './match-batch.js';
import { linkOrRecord, matchExistingEntry } from './match-entry.js';
import { chosenTarget, type MatchPart } from './match-part.js';

type Line = LoadedRecord<BankLine>;

async function matchTenancy(work: UnitOfWork, line: Line, part: MatchPart, id: string) {
  const tenancy = await work.referenced(tenancyRecord, 'tenancy_id', id);
  const match = await linkOrRecord(work, line, part, {
    resource: 'receipts',
    near: await findUnlinkedEntries(work, line.state.date, id),
    record: (fields) => recordReceipt(work, tenancy, fields),
  });
  return { ...match, tenancy_id: id };
}

async function matchBill(work: UnitOfWork, line: Line, part: MatchPart, id: string) {
  const bill = await work.referenced(billRecord, 'bill_id', id);
  return linkOrRecord(work, line, part, {
    resource: 'payments',
    near: await findUnlinkedEntries(work, line.state.date, id),
    record: (fields) => recordPayment(work, bill, fields),
  });
}

/** A landlord has no account in credit, so a new receipt takes no more of the line than is owed. */
async function matchLandlordDebt(work: UnitOfWork, line: Line, part: MatchPart, id: string) {
  const { rows } = await sql<{ owed: number }>`
    select owed from ${LANDLORD_DEBTS} as debt where id = ${id}`.execute(work.db);
  const owed = rows[0] ? toCents(rows[0].owed) - (part.bank_charge ?? 0) : Infinity;

  return linkOrRecord(work, line, part, {
    resource: 'landlord-receipts',
    near: await findUnlinkedLandlordReceipts(work, line.state.date, id),
    newAmount: part.amount ?? Math.min(owed, unmatchedOf(line.state)),
    record: (fields) => recordLandlordReceipt(work, id, fields),
  });
}

/** Turns a part into matches, and records or reverses their receipts or payments as needed. */
export async function resolvePart(work: UnitOfWork, line: Line, part: MatchPart): Promise<Match[]> {
  const { field, id } = chosenTarget(line.state, part);

  async function matchEntry(resource: Match['resource']) {
    const entry = await work.referenced(BOOK_ENTRY_KINDS[resource].type, field, id);
    return matchExistingEntry(work, line, part, resource, entry);
  }

  switch (field) {
    case 'tenancy_id':
      return [await matchTenancy(work, line, part, id)];
    case 'receipt_id':
      return [await matchEntry('receipts')];
    case 'bill_id':
      return [await withBatch(work, await matchBill(work, line, part, id))];
    case 'payment_id':
      return [await withBatch(work, await matchEntry('payments'))];
    case 'payment_batch_id':
      return matchBatch(work, line, part, id);
    case 'landlord_debt_id':
      return [await matchLandlordDebt(work, line, part, id)];
    case 'landlord_receipt_id':
      return [await matchEntry('landlord-receipts')];
    case 'booking_fee_id':
      return [await matchEntry('booking-fees')];
  }
}
