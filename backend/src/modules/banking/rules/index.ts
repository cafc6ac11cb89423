import { ApiProperty } from '@nestjs/swagger';
import { DIRECTIONS } from '#common/banking';
import { choiceFilter, OptionalText, RecordLink, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import { reportingViewOf } from '#platform/records';
import { accountName } from '#modules/journal';
import { validateRule } from './commands.js';
import { BankRuleFields, bankRuleRecord } from './rule.js';

class BankRuleView extends RecordView(BankRuleFields) {
  @ApiProperty({ example: 'BR-0001' }) rule_number!: string;
  @OptionalText('Null for a transfer, and once the account is deleted') account_name!:
    string | null;

  @ApiProperty({ type: RecordLink, title: 'Property', nullable: true })
  property!: RecordLink | null;

  @ApiProperty({ type: RecordLink, title: 'Bank account', nullable: true })
  bank_account!: RecordLink | null;

  @ApiProperty({ description: 'It named a person who was erased, and suggests nothing' })
  erased!: boolean;
}

export const bankRules = defineResource(bankRuleRecord, {
  permission: 'read_finances',
  changePermission: 'post',
  view: BankRuleView,
  displayIdField: 'rule_number',
  select: (query) => query.select(['erased', accountName('bank_rules.account').as('account_name')]),
  filters: { direction: choiceFilter('direction', DIRECTIONS) },
  validate: validateRule,
  reporting: [
    reportingViewOf(bankRuleRecord, 'What the rules suggest for bank lines, without their words'),
  ],
});
