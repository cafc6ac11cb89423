import { Get, Param, Query, Res } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { ApiOperation, ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import { sql } from 'kysely';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { dayInSingapore } from '#common/calendar';
import { monthOf, type Month } from '#common/months';
import { flagFilter, IdInPath, ReadRoute, RecordsApi } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { defineResource, ResourceRoutes, type Feature } from '#platform/define';
import { NotFound } from '#platform/errors';
import { readFormat, sendSpreadsheet, SendsSpreadsheet } from '#platform/formats/spreadsheets';
import { CalendarMonth, parseInput } from '#platform/records';
import { Database } from '#platform/storage';
import { BANK_ACCOUNT_RESOURCE, bankAccountRecord, bankBalances } from '#modules/journal';
import {
  AdoptBankAccounts,
  adoptBatch,
  adoptBeforeClosing,
  AdoptionInterceptor,
} from './adoption.js';
import { changeAccountActions } from './change-account.js';
import {
  correctAccount,
  createAccount,
  CreateBankAccount,
  setClosingBalance,
  setOpeningBalance,
  SetOpeningBalance,
} from './commands.js';
import { reconciliationFile } from './file.js';
import { readReconciliations } from './reconcile.js';
import { reconciliationReporting } from './reporting.js';
import { BankReconciliation, MoneyAccountBalance, MoneyAccountView } from './views.js';

const MAX_ITEMS_OF_A_KIND = 100;

class MonthQuery {
  @CalendarMonth('Month') month?: Month | null;
}

const readMonth = (month: unknown) =>
  parseInput(MonthQuery, { month }).month ?? monthOf(dayInSingapore());

const MonthInQuery = () =>
  ApiQuery({
    name: 'month',
    type: String,
    required: false,
    description: 'YYYY-MM. This month, unless given',
  });

@ResourceRoutes(BANK_ACCOUNT_RESOURCE)
class ReconciliationController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
  ) {}

  @ReadRoute(
    'balances',
    [MoneyAccountBalance],
    "Each account's balance in the books",
    'read_finances',
  )
  @MonthInQuery()
  async balances(@Query('month') month: unknown) {
    const { rows } = await sql<MoneyAccountBalance>`
      select * from ${bankBalances(readMonth(month))} as held order by name`.execute(this.db);
    return rows;
  }

  @ReadRoute(
    ':id/reconciliation',
    BankReconciliation,
    'From its statement to the books',
    'read_finances',
  )
  @MonthInQuery()
  async reconciliation(
    @Param('id') key: string,
    @Query('month') month: unknown,
    @SignedIn() by: Caller,
  ) {
    const options = { accountId: await this.accountAtBank(key, by), limit: MAX_ITEMS_OF_A_KIND };
    return (await readReconciliations(this.db, readMonth(month), options))[0];
  }

  @Get(':id/reconciliation/export')
  @Access('read_finances')
  @IdInPath()
  @MonthInQuery()
  @ApiOperation({ summary: 'Its reconciliation with every item, as a file' })
  @SendsSpreadsheet()
  async export(
    @Param('id') key: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const format = readFormat(query.format);
    const id = await this.accountAtBank(key, by);
    const file = await reconciliationFile(this.db, readMonth(query.month), by, id);
    await sendSpreadsheet(response, format, file);
  }

  private async accountAtBank(key: string, by: Caller): Promise<string> {
    const id = await this.api.liveId(moneyAccounts, key, by.role);
    if (id === CASH_ACCOUNT_ID) throw new NotFound('Cash has no statement');
    return id;
  }
}

const moneyAccounts = defineResource(bankAccountRecord, {
  name: BANK_ACCOUNT_RESOURCE,
  permission: 'read_finances',
  view: MoneyAccountView,
  displayIdField: 'display_id',
  select: (query) => query.select(['is_main', 'is_cash', 'opening_entry']),
  filters: {
    is_cash: flagFilter(() => sql`is_cash`),
    is_archived: flagFilter(() => sql`coalesce(is_archived, false)`),
  },
  create: createAccount,
  correct: correctAccount,
  actions: { setOpeningBalance, setClosingBalance },

  commandWording: [
    { command: CreateBankAccount, mainEvent: 'BankAccountAdded' },
    { command: SetOpeningBalance, mainEvent: 'BankAccountOpeningPosted' },
  ],
  reporting: reconciliationReporting,
  controllers: [ReconciliationController],
});

const adoption: Feature = {
  changeHandlers: [adoptBeforeClosing],
  commandWording: [{ command: AdoptBankAccounts, mainEvent: 'BankAccountAdded' }],
  providers: [adoptBatch.handler, { provide: APP_INTERCEPTOR, useClass: AdoptionInterceptor }],
};

export const reconciliationFeatures: Feature[] = [moneyAccounts, ...changeAccountActions, adoption];
