import { sql } from 'kysely';
import { formatDay } from '#common/calendar';
import { formatCents, toDollars } from '#common/money';
import { termName } from '#common/terms';
import { defineRecord } from '#platform/define';
import { storedValues, type LoadedRecord, type RecordColumns } from '#platform/records';
import { codeOf, journalPart } from '#modules/journal';
import { keywordsOf, mentionsReturn } from '../text/description.js';
import { BankLineFields, coveredBy, evolve, unmatchedOf, type BankLine } from './bank-line.js';
import { BANK_SPANS } from './bank-movements.js';
import { journalEntriesOf } from './journal-entries.js';

function rowOf(line: BankLine) {
  return {
    ...storedValues(BankLineFields, line),
    statement_id: line.statement_id,
    fingerprint: line.fingerprint,
    payer: line.payer,
    leads: line.leads,
    doubt: line.doubt ?? null,
    may_repeat: line.may_repeat ?? null,
    mentions_return: mentionsReturn(line.description),
    released: line.released.map((match) => match.id),
    unmatched: toDollars(unmatchedOf(line)),
    /** The line is split or has a bank charge, so no single receipt or payment has its amount. */
    is_compound: line.matches.length > 1 || line.matches.some((match) => match.charge),
    words: keywordsOf(line.description),
    categories: line.categories.map(({ account, property_id, amount }) => ({
      account: codeOf(account),
      property_id,
      amount: toDollars(amount),
    })),
    /** Without its sign. The line posts the transfer, unless `paired_line_id` names one that has. */
    transfer_amount: line.transfer ? toDollars(line.transfer.amount) : null,
    transfer_account_id: line.transfer?.other_account_id ?? null,
    paired_line_id: line.transfer?.paired_line_id ?? null,
    is_ignored: Boolean(line.ignored),
    ignored_because: line.ignored?.reason ?? null,
    matched_on_import: line.matched_on_import ?? false,
    erased: line.erased ?? false,
    sealed_for: line.sealed_for ?? null,
  };
}

function matchRows({ id, state }: LoadedRecord<BankLine>) {
  return state.matches.map((match) => ({
    line_id: id,
    record_id: match.id,
    resource: match.resource,
    amount: toDollars(match.amount),
    bank_charge: toDollars(match.charge?.amount ?? 0),
    covered: toDollars(coveredBy(state, match)),
    is_made: match.is_made,
    is_return: match.is_return ?? false,
    /** The account of the receipt or payment, where the line moves `covered` between it and its own. */
    moved_from: match.moved_from ?? null,
    tenancy_id: match.tenancy_id ?? null,
    payer: state.payer,
    deleted_with: null,
  }));
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    bank_lines: ReturnType<typeof rowOf> & RecordColumns;
    bank_matches: ReturnType<typeof matchRows>[number];
  }
}

export const bankLineRecord = defineRecord({
  name: 'bank-line',
  table: 'bank_lines',
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      BankLineErased: 'erased a person from',
      BankLineTransferred: 'recorded a transfer on',
      BankLineUnpaired: 'undid the other side of',
    },
  },
  displayPrefix: 'BL',
  displayDigits: 6,
  fields: BankLineFields,
  restricted: { rows: sql`true`, to: 'read_finances' },
  events: {
    BankLineImported: [],
    BankLineMatched: [],
    BankLineCategorised: [],
    BankLineTransferred: [],
    BankLineUnpaired: [],
    BankLineIgnored: [],
    BankLineReopened: [],
    BankLineErased: [],
  },
  evolve,
  // A line's payer may be identified only later, so each line has its own encryption key.
  personal: {
    clear: [
      ...['number', 'statement_id', 'bank_account', 'date', 'amount', 'occurrence', 'fingerprint'],
      ...['leads', 'doubt', 'may_repeat', 'matches', 'matched_on_import', 'released', 'reason'],
      ...['sealed_for', 'adopted_by', 'category', 'transfer', 'is_whole'],
    ],
    owner: ({ id, state }) => (state.erased ? (state.sealed_for ?? undefined) : id),
  },
  erasure: { events: ['BankLineErased'] },
  row: rowOf,
  parts: [
    {
      table: 'bank_matches',
      owner: 'line_id',
      noun: { one: 'match', many: 'matches' },
      rows: matchRows,
      totals: [{ table: 'bank_spans', query: BANK_SPANS }],
    },
    journalPart(journalEntriesOf),
  ],
  label: ({ amount, date }) => `${formatCents(amount)} on ${formatDay(date)}`,
  searchable: ({ description, amount }) => [description, toDollars(amount).toFixed(2)],
  historyFields: {
    matches: {
      label: 'Matched with',
      text: ({ matches }, labelOf) => matches.map(({ id }) => labelOf(id)).join(', ') || null,
    },
    categories: {
      label: 'Categorised as',
      text: ({ categories }) =>
        categories
          .map(({ account, amount }) => `${termName(codeOf(account))} (${formatCents(amount)})`)
          .join(', ') || null,
    },
    transfer: {
      label: 'Transfer between own accounts',
      text: ({ transfer }) => (transfer ? formatCents(transfer.amount) : null),
    },
    ignored: {
      label: 'Ignored',
      text: ({ ignored }) => (ignored ? (ignored.reason ?? 'Yes') : null),
    },
  },
});
