import { Param } from '@nestjs/common';
import { sql } from 'kysely';
import { BANK_LINE_STATUSES, DIRECTIONS } from '#common/banking';
import {
  byColumn,
  choiceFilter,
  idFilter,
  monthFilter,
  ReadRoute,
  RecordsApi,
  textFilter,
} from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { defineResource, ResourceRoutes } from '#platform/define';
import type { DeletionRule } from '#platform/eventing';
import type { ReportingView } from '#platform/records';
import { Database } from '#platform/storage';
import { exportColumnRules } from '#modules/exports';
import { propertyRecord } from '#modules/portfolio';
import { bankAccountOfLine } from '../accounts/lookup.js';
import { Candidate, findCandidates } from './candidates.js';
import { categoriseLine } from './categorise.js';
import { bankChangeHandlers } from './change-handlers.js';
import { ignoreLine, matchLine } from './commands.js';
import { otherSuggestions } from './other-suggestions.js';
import { bankLineRecord } from './record.js';
import { suggestedFor, suggestions } from './suggestions.js';
import { transferLine } from './transfers.js';
import { unmatchLine } from './unmatch.js';
import {
  BankLineView,
  categories,
  hasStatus,
  isRepeatIgnored,
  lineStatus,
  matches,
  transfer,
} from './view.js';

@ResourceRoutes('bank-lines')
class BankLineController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
  ) {}

  @ReadRoute(
    ':id/candidates',
    [Candidate],
    'Receipts or payments of its amount that no line accounts for',
    'read_finances',
  )
  async candidates(@Param('id') key: string, @SignedIn() by: Caller) {
    return findCandidates(this.db, await this.api.liveId(bankLines, key, by.role));
  }
}

/** Omits the description and the account's name, since either may hold a bank account number. */
const reportingView: ReportingView = {
  name: 'bank_lines',
  comment: 'The lines of imported bank statements',
  columns: {
    id: ['uuid', 'Never changes'],
    display_id: ['text', 'Such as BL-000001'],
    date: ['date', 'By the bank'],
    amount: ['numeric(12, 2)', 'In SGD, negative for money out'],
    unmatched: [
      'numeric(12, 2)',
      'What no match, category or transfer accounts for, without its sign',
    ],
    status: ['text', `One of: ${BANK_LINE_STATUSES.join(', ')}`],
  },
  query: sql`select *, ${lineStatus()} as status from bank_lines`,
};

/** An undone category counts too, since its journal lines stay. */
const categorisedPropertyHold: DeletionRule = {
  type: propertyRecord,
  hold: {
    rows: (id) => ({
      'categorised bank lines': sql`journal where property_id = ${id} and kind = 'bank_category'`,
    }),
    advice: 'Mark it inactive instead',
  },
};

/** A line stores the first name of its account, and shows the present one. */
const accountName = sql<string>`coalesce(
  (select name from bank_accounts where id = ${bankAccountOfLine()}), bank_account)`;

export const bankLines = defineResource(bankLineRecord, {
  permission: 'read_finances',
  view: BankLineView,
  displayIdField: 'line_number',
  select: (query) =>
    query
      .select(['statement_id', 'unmatched', 'ignored_because', 'doubt', 'may_repeat'])
      .select([lineStatus().as('status'), matches.as('matches'), suggestions.as('suggestions')])
      .select([
        accountName.as('bank_account'),
        isRepeatIgnored.as('is_repeat_ignored'),
        categories.as('categories'),
        transfer.as('transfer'),
        otherSuggestions.as('other_suggestions'),
      ]),
  sorts: { date: byColumn('date'), amount: byColumn('amount'), status: lineStatus },
  filters: {
    status: { ...choiceFilter(lineStatus, BANK_LINE_STATUSES), where: hasStatus },
    direction: choiceFilter(() => sql`case when amount > 0 then 'in' else 'out' end`, DIRECTIONS),
    bank_account: {
      ...textFilter('bank_account'),
      where: (names) => sql`(bank_account = any(${names}) or ${accountName} = any(${names}))`,
    },
    bank_account_id: idFilter(() => bankAccountOfLine()),
    month: monthFilter(() => sql`to_char(date, 'YYYY-MM')`),
    statement_id: idFilter('statement_id'),
    suggested_for: { ...idFilter('suggested_for'), where: suggestedFor },
  },
  actions: {
    match: matchLine,
    categorise: categoriseLine,
    transfer: transferLine,
    ignore: ignoreLine,
    unmatch: unmatchLine,
  },

  extensions: [exportColumnRules.extend({ omitted: ['suggestions', 'other_suggestions'] })],
  deletionRules: [categorisedPropertyHold],
  changeHandlers: bankChangeHandlers,
  reporting: [reportingView],
  controllers: [BankLineController],
});
