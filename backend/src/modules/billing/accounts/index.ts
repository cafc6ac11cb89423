import { Controller, Get, Param } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { dayInSingapore } from '../../../../../common/calendar.js';
import {
  Access,
  ActionRoute,
  IdInPath,
  ListRoute,
  parseInput,
  RecordsApi,
  SignedIn,
  Submitted,
  type Caller,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import { tenancies, TenancyView } from '../../leasing/index.js';
import { ChangeDeposit, ChangeDepositHandler } from '../deposits/change-deposit.js';
import { leaseConsequence } from '../rent/lease-rent.js';
import { accountArrearsListing, arrearsListing, ArrearsView, OpenDebt } from './arrears.js';
import { tenancyConsequence } from './consequence.js';
import { moneyDeletionRules } from './deletion.js';
import { balanceErasureRule } from './erasure.js';
import { ReadOpenDebts, ReadOpenDebtsHandler } from './open-debts.js';
import { PropertyMoneyController, ReadPropertyMoneyHandler } from './property-money.js';
import {
  PreviewRentDifference,
  PreviewRentDifferenceHandler,
  ProposedTerms,
  RentDifferenceView,
} from './rent-difference.js';
import { journalView } from './reporting.js';
import { ReadStatement, ReadStatementHandler, StatementLine } from './statement.js';
import { accountsListing, ReadTenantAccountHandler, TenantAccountView } from './tenant-accounts.js';

@ApiTags('tenancies')
@Controller('tenancies')
class TenancyAccountController {
  constructor(private readonly api: RecordsApi) {}

  @Get(':id/statement')
  @Access('read')
  @IdInPath()
  @ApiOperation({ summary: 'Every entry that moved its balance, oldest first' })
  @ApiOkResponse({ type: [StatementLine] })
  async statement(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(tenancies, key, by.role);
    return this.api.queries.execute(new ReadStatement(id, 'tenancy'));
  }

  @Get(':id/account-statement')
  @Access('read')
  @IdInPath()
  @ApiOperation({ summary: 'Its statement together with its renewals and changes of room' })
  @ApiOkResponse({ type: [StatementLine] })
  async accountStatement(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(tenancies, key, by.role);
    return this.api.queries.execute(new ReadStatement(id, 'account'));
  }

  @Get(':id/open-debts')
  @Access('read')
  @IdInPath()
  @ApiOperation({ summary: 'What it and its renewals owe, in the order that a receipt settles it' })
  @ApiOkResponse({ type: [OpenDebt] })
  async openDebts(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(tenancies, key, by.role);
    return this.api.queries.execute(new ReadOpenDebts(id));
  }

  @ActionRoute('rent-difference', ProposedTerms, [RentDifferenceView])
  async previewDifference(@Submitted() { key = '', body, origin }: Submission) {
    const id = await this.api.liveId(tenancies, key, origin.actor?.role);
    return this.api.queries.execute(new PreviewRentDifference(id, parseInput(ProposedTerms, body)));
  }

  @ActionRoute('change-deposit', ChangeDeposit, TenancyView)
  changeDeposit(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, ChangeDeposit, submission);
  }
}

@ApiTags('arrears')
@Controller('arrears')
class ArrearsController {
  @ListRoute(arrearsListing(dayInSingapore()), ArrearsView)
  @Access('read')
  list() {
    return arrearsListing(dayInSingapore());
  }
}

@ApiTags('arrears')
@Controller('account-arrears')
class AccountArrearsController {
  @ListRoute(accountArrearsListing(dayInSingapore()), ArrearsView)
  @Access('read')
  list() {
    return accountArrearsListing(dayInSingapore());
  }
}

@ApiTags('tenancies')
@Controller('tenant-accounts')
class TenantAccountsController {
  @ListRoute(accountsListing(dayInSingapore()), TenantAccountView)
  @Access('read')
  list() {
    return accountsListing(dayInSingapore());
  }
}

export const accountsFeature: Feature = {
  reporting: [journalView],
  deletionRules: moneyDeletionRules,
  erasureRules: [balanceErasureRule],
  consequences: [tenancyConsequence, leaseConsequence],
  controllers: [
    TenancyAccountController,
    TenantAccountsController,
    ArrearsController,
    AccountArrearsController,
    PropertyMoneyController,
  ],
  providers: [
    ReadStatementHandler,
    ReadTenantAccountHandler,
    ReadOpenDebtsHandler,
    PreviewRentDifferenceHandler,
    ChangeDepositHandler,
    ReadPropertyMoneyHandler,
  ],
};
