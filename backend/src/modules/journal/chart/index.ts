import { Param, Put } from '@nestjs/common';
import { ApiOkResponse, ApiParam } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ACCOUNT_TYPES } from '#common/billing';
import {
  Accepts,
  byColumn,
  byText,
  choiceFilter,
  flagFilter,
  ListRoute,
  ReadRoute,
  Submitted,
  textFilter,
  warnOfIgnoredKeys,
  type Listing,
  type Submission,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { NotFound } from '#platform/errors';
import { Dispatcher } from '#platform/eventing';
import { searchTextInSql, type ReportingView } from '#platform/records';
import { Database } from '#platform/storage';
import { normaliseCode } from './added-account.js';
import { addedAccounts } from './added-accounts.js';
import { AccountView, CHART, readChart } from './chart.js';
import { SetXeroCode, setXeroCodeAction, xeroCodeRecord } from './xero-code.js';

const listing: Listing<AccountView> = {
  name: 'accounts',
  from: sql`${CHART} as chart`,
  where: sql`true`,
  isComputed: true,
  sorts: {
    rank: byColumn('rank'),
    code: byText('code'),
    name: byText('name'),
    type: byColumn('type'),
    xero_code: byText('xero_code'),
  },
  defaultSort: ['rank', 'ASC'],
  filters: {
    code: textFilter('code'),
    type: choiceFilter('type', ACCOUNT_TYPES),
    status: choiceFilter('status', ['active', 'retired']),
    is_postable: flagFilter('is_postable'),
  },
  matches: (pattern) =>
    sql`${searchTextInSql(sql`concat_ws(' ', name, code, xero_code)`)} like ${pattern}`,
  read: readChart,
};

const CodeInPath = () =>
  ApiParam({ name: 'id', type: String, description: 'The code or the UUID' });

@ResourceRoutes('accounts')
class ChartController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  @ListRoute(listing, AccountView)
  @Access('read')
  list() {
    return listing;
  }

  @ReadRoute(':id', AccountView, 'Read one')
  @CodeInPath()
  async read(@Param('id') key: string) {
    const chart = await readChart(this.db);
    const account = chart.find(({ id, code }) => id === key || code === normaliseCode(key));
    if (!account) throw new NotFound('Account not found');
    return account;
  }

  @Put(':id/xero-code')
  @CodeInPath()
  @Accepts(SetXeroCode)
  @ApiOkResponse({ type: AccountView })
  async setXeroCode(@Param('id') key: string, @Submitted() { body, context }: Submission) {
    const { code } = await this.read(key);
    await this.dispatcher.dispatch(SetXeroCode, body, context, { code });

    const warnings = warnOfIgnoredKeys(SetXeroCode, body, {});
    return { ...(await this.read(code)), ...(warnings.length > 0 && { warnings }) };
  }
}

const accountsView: ReportingView = {
  name: 'accounts',
  comment: 'The chart of accounts: those that are built in, and those that were added',
  columns: {
    code: ['text', 'The key, as in journal.account'],
    name: ['text', 'Such as Bank charges'],
    type: ['text', 'asset, liability, equity, income or cost'],
    rank: ['integer', 'Its place in the chart, from 1'],
    status: ['text', 'active or retired'],
    xero_code: ['text', 'Its own, or else the one in the settings'],
    is_built_in: ['boolean', 'False if an administrator added it'],
  },
  query: sql`select *, added_account_id is null as is_built_in from ${CHART} as chart`,
};

export const chart: Feature[] = [
  addedAccounts,
  {
    records: [xeroCodeRecord],
    controllers: [ChartController],
    providers: [setXeroCodeAction.handler],
    reporting: [accountsView],
  },
];
