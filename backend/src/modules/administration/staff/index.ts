import { Injectable } from '@nestjs/common';
import { sql, type Expression } from 'kysely';
import { ROLES, STAFF_STATUSES } from '#common/options';
import { byColumn, byText, choiceFilter } from '#platform/api';
import { Accounts, type Account } from '#platform/auth';
import { defineResource, deletionActions } from '#platform/define';
import { Database } from '#platform/storage';
import { TWO_FACTOR_IS_REQUIRED } from '../settings/two-factor-rule.js';
import { AccessRecovery } from './access-recovery.js';
import { ColleaguesController } from './colleagues.js';
import {
  addFirstAdministratorHandler,
  AddStaff,
  addStaffHandler,
  resetPasswordHandler,
} from './commands.js';
import { correctStaff, deactivate, reactivate } from './management.js';
import { invite, resetPassword } from './password-links.js';
import { staffDeletionRule } from './rules.js';
import { staffRecord } from './staff.js';
import { StaffView } from './views.js';

/** Members of staff are the accounts that sign in. */
@Injectable()
class StaffAccounts extends Accounts {
  constructor(private readonly db: Database) {
    super();
  }

  active(): Expression<Account> {
    const mustSetUp = sql<boolean>`(not has_two_factor and ${TWO_FACTOR_IS_REQUIRED})`;
    return this.db
      .selectFrom('staff')
      .select(['id', 'email', 'name', 'role', 'password_hash', 'has_two_factor', 'session_epoch'])
      .select(mustSetUp.as('must_set_up_two_factor'))
      .where('status', '=', 'active')
      .where('system_deleted_at', 'is', null)
      .$narrowType<{ password_hash: string }>();
  }
}

export const staff = defineResource(staffRecord, {
  permission: 'administer',
  view: StaffView,
  displayIdField: 'staff_id',
  select: (query) => query.select(['status', 'link_expires_at', 'has_two_factor']),
  sorts: {
    name: byText('name'),
    email: byText('email'),
    role: byColumn('role'),
    status: byColumn('status'),
    has_two_factor: byColumn('has_two_factor'),
  },
  filters: { role: choiceFilter('role', ROLES), status: choiceFilter('status', STAFF_STATUSES) },

  create: { command: AddStaff, handler: addStaffHandler },
  correct: correctStaff,
  deletion: deletionActions(staffRecord, { permission: 'administer' }),
  actions: { invite, resetPassword, deactivate, reactivate },

  controllers: [ColleaguesController],
  deletionRules: [staffDeletionRule],
  providers: [
    addFirstAdministratorHandler,
    resetPasswordHandler,
    AccessRecovery,
    { provide: Accounts, useClass: StaffAccounts },
  ],
});
