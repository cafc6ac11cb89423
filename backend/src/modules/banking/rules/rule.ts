import { sql } from 'kysely';
import { DIRECTIONS } from '#common/banking';
import { defineRecord, type SealedRowOf } from '#platform/define';
import { Choice, Reference, storedValues, Text, type OneOf } from '#platform/records';
import { AccountCode, BankAccountReference } from '#modules/journal';
import { propertyRecord } from '#modules/portfolio';
import { keywordsOf } from '../text/description.js';

export class BankRuleFields {
  @Text('Words', { required: true, description: 'A line must have all of them, in any order' })
  description!: string;

  @Choice('Direction', DIRECTIONS, { required: true }) direction!: OneOf<typeof DIRECTIONS>;
  @AccountCode('Account') account?: string | null;

  @Reference('Property', propertyRecord, { description: 'The company, unless given' })
  property_id?: string | null;

  @BankAccountReference({ description: 'The other side of a transfer, in place of an account' })
  bank_account_id?: string | null;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    bank_rules: SealedRowOf<BankRuleFields> & { words: string[] };
  }
}

/** Suggests a category or a transfer for the lines that have its words. It never posts by itself. */
export const bankRuleRecord = defineRecord({
  name: 'bank-rule',
  table: 'bank_rules',
  displayPrefix: 'BR',
  wording: { byDisplayId: true },
  fields: BankRuleFields,
  deletable: true,
  restricted: { rows: sql`true`, to: 'read_finances' },
  // A rule for a salary names the employee.
  sealed: { description: 'Erased rule' },
  row: (rule) => ({ ...storedValues(BankRuleFields, rule), words: keywordsOf(rule.description) }),
  label: (rule) => rule.description,
  searchable: (rule) => [rule.description, rule.account],
});
