import { formatDay } from '../../../../../common/calendar.js';
import { formatCents, toDollars } from '../../../../../common/money.js';
import {
  storedValues,
  type Folded,
  type RecordColumns,
  type RecordType,
} from '../../../platform/index.js';
import { journalPart } from '../../journal/index.js';
import { mentionsReturn } from '../matching/clues.js';
import {
  BankLineFields,
  coveredBy,
  entriesOf,
  evolve,
  unmatchedOf,
  type BankLine,
  type BankLineEvent,
} from './bank-line.js';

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
    /** Its amount is not that of any one receipt or payment. */
    is_compound: line.matches.length > 1 || line.matches.some((match) => match.charge),
    is_ignored: Boolean(line.ignored),
    ignored_because: line.ignored?.reason ?? null,
    matched_on_import: line.matched_on_import ?? false,
    erased: line.erased ?? false,
    sealed_for: line.sealed_for ?? null,
  };
}

function matchRows({ id, state }: Folded<BankLine>) {
  return state.matches.map((match) => ({
    line_id: id,
    record_id: match.id,
    resource: match.resource,
    amount: toDollars(match.amount),
    bank_charge: toDollars(match.charge?.amount ?? 0),
    covered: toDollars(coveredBy(state, match)),
    is_made: match.is_made,
    is_return: match.is_return ?? false,
    tenancy_id: match.tenancy_id ?? null,
    payer: state.payer,
    deleted_with: null,
  }));
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    bank_lines: ReturnType<typeof rowOf> & RecordColumns;
    bank_matches: ReturnType<typeof matchRows>[number];
  }
}

export const bankLineRecord: RecordType<BankLine, BankLineEvent> = {
  name: 'bank-line',
  noun: { one: 'bank line', many: 'bank lines' },
  displayPrefix: 'BL',
  displayDigits: 6,
  fields: BankLineFields,
  events: {
    BankLineImported: [],
    BankLineMatched: [],
    BankLineIgnored: [],
    BankLineReopened: [],
    BankLineErased: [],
  },
  evolve,
  // Whose a line is may be found out only later, so each has a key of its own.
  personal: {
    clear: [
      ...['number', 'statement_id', 'bank_account', 'date', 'amount', 'occurrence', 'fingerprint'],
      ...['leads', 'doubt', 'may_repeat', 'matches', 'matched_on_import', 'released', 'reason'],
      'sealed_for',
    ],
    owner: ({ id, state }) => (state.erased ? (state.sealed_for ?? undefined) : id),
  },
  erasure: { events: ['BankLineErased'] },

  table: 'bank_lines',
  row: rowOf,
  parts: [
    {
      table: 'bank_matches',
      owner: 'line_id',
      noun: { one: 'match', many: 'matches' },
      rows: matchRows,
    },
    journalPart(entriesOf),
  ],
  resource: () => 'bank-lines',
  label: ({ amount, date }) => `${formatCents(amount)} on ${formatDay(date)}`,
  searchable: ({ description, amount }) => [description, toDollars(amount).toFixed(2)],
  summaries: {
    matches: {
      label: 'Matched with',
      text: ({ matches }, labelOf) => matches.map(({ id }) => labelOf(id)).join(', ') || null,
    },
    ignored: {
      label: 'Ignored',
      text: ({ ignored }) => (ignored ? (ignored.reason ?? 'Yes') : null),
    },
  },
};
