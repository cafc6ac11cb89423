import { Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { dayInSingapore } from '#common/calendar';
import { formatMonth } from '#common/months';
import {
  ActionRoute,
  ListRoute,
  ReadRoute,
  RecordsApi,
  Submitted,
  type Submission,
} from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { booksRefusal, DryRun, mayPost } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { Database } from '#platform/storage';
import { exportColumnRules } from '#modules/exports';
import { tenancies } from '#modules/leasing';
import {
  accountArrearsListing,
  arrearsListing,
  ArrearsView,
  OpenDebt,
  readOpenDebts,
} from './arrears.js';
import { postingDeletionRules } from './deletion.js';
import { balanceErasureRule } from './erasure.js';
import { rentOverdue } from './notifications.js';
import { PropertyMoneyController } from './property-money.js';
import { previewRentDifference, ProposedTerms, RentDifferenceView } from './rent-difference.js';
import { journalView } from './reporting.js';
import { readStatement, StatementLine } from './statement.js';
import { accountsListing, TenantAccountView } from './tenant-accounts.js';

@ResourceRoutes('tenancies')
class TenancyAccountController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly dryRun: DryRun,
  ) {}

  @ReadRoute(':id/statement', [StatementLine], 'Every entry that moved its balance, oldest first')
  async statement(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(tenancies, key, by.role);
    return readStatement(this.db, id, 'tenancy');
  }

  @ReadRoute(
    ':id/account-statement',
    [StatementLine],
    'Its statement together with its renewals and changes of room',
  )
  async accountStatement(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(tenancies, key, by.role);
    return readStatement(this.db, id, 'account');
  }

  @ReadRoute(
    ':id/open-debts',
    [OpenDebt],
    'What it and its renewals owe, in the order that a receipt settles it',
  )
  async openDebts(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(tenancies, key, by.role);
    return readOpenDebts(this.db, id);
  }

  @ActionRoute('rent-difference', ProposedTerms, [RentDifferenceView])
  async previewDifference(@Submitted() { key = '', body, context }: Submission) {
    const id = await this.api.liveId(tenancies, key, context.actor?.role);
    const terms = parseInput(ProposedTerms, body);
    const months = await previewRentDifference(this.dryRun.begin(), id, terms);

    const changed = months.find(({ difference }) => difference !== 0);
    if (changed && !mayPost(context.actor?.role)) {
      throw booksRefusal(`the rent that has been billed for ${formatMonth(changed.month)}`);
    }
    return months;
  }
}

@ResourceRoutes('arrears')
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
  extensions: [
    exportColumnRules.extend({
      listed: ['outstanding'],
      labels: {
        days_1_30: '1-30 days',
        days_31_60: '31-60 days',
        days_61_90: '61-90 days',
        days_over_90: 'Over 90 days',
      },
    }),
  ],
  notifications: [rentOverdue],
  reporting: [journalView],
  deletionRules: postingDeletionRules,
  erasureRules: [balanceErasureRule],
  controllers: [
    TenancyAccountController,
    TenantAccountsController,
    ArrearsController,
    AccountArrearsController,
    PropertyMoneyController,
  ],
};
