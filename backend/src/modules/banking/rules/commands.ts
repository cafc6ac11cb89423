import { sql } from 'kysely';
import type { Validate } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { changedValues, displayIdOf, givenValues, type Numbered } from '#platform/records';
import { keywordsOf } from '../text/description.js';
import { categoryAccount } from './category-account.js';
import { BankRuleFields, bankRuleRecord } from './rule.js';

function rulesLike(work: UnitOfWork, { description, direction }: BankRuleFields) {
  return work.db
    .selectFrom('bank_rules')
    .select(['id', 'display_id'])
    .where(sql<boolean>`words = ${JSON.stringify(keywordsOf(description))}::jsonb`)
    .where('direction', '=', direction)
    .where('erased', '=', false)
    .where('system_deleted_at', 'is', null)
    .orderBy('number', 'desc')
    .execute();
}

export const validateRule: Validate<BankRuleFields & Numbered> = async (work, { id, state }) => {
  const { description, account, property_id, bank_account_id } = state;
  if (keywordsOf(description).length === 0) {
    throw new InvalidInput({ description: 'Give at least one word or number' });
  }
  if (Boolean(account) === Boolean(bank_account_id)) {
    throw new InvalidInput({ account: 'Give either an account, or a bank account for a transfer' });
  }
  if (bank_account_id && property_id) {
    throw new InvalidInput({ property_id: 'A transfer has no property' });
  }
  if (account) await categoryAccount(work, account);

  const other = (await rulesLike(work, state)).find((rule) => rule.id !== id);
  if (other) {
    const message = `${other.display_id} has the same words. Edit that rule instead`;
    throw new Conflict(message, { description: message });
  }
};

type RuleChoice = Pick<BankRuleFields, 'account' | 'property_id' | 'bank_account_id'>;

/** Makes a rule of what was chosen for a line. It replaces the choice of a rule with the same words. */
export async function rememberChoice(
  work: UnitOfWork,
  line: { description: string; amount: number },
  description: string | null | undefined,
  choice: RuleChoice,
): Promise<void> {
  if (!description) return;

  const [words, onLine] = [keywordsOf(description), keywordsOf(line.description)];
  if (words.length === 0 || !words.every((word) => onLine.includes(word))) {
    throw new InvalidInput({ rule_description: "Use only whole words from the line's text" });
  }

  const blank = { account: null, property_id: null, bank_account_id: null };
  const direction = line.amount > 0 ? 'in' : 'out';
  const rule: BankRuleFields = { description, direction, ...blank, ...choice };
  const [stored] = await rulesLike(work, rule);
  if (!stored) {
    const data = givenValues(BankRuleFields, rule);
    await work.create(bankRuleRecord, { type: 'BankRuleCreated', data });
    return;
  }

  const existing = await work.load(bankRuleRecord, stored);
  const data = changedValues(BankRuleFields, existing.state, { ...rule, description: undefined });
  if (!data) return;

  work.record(bankRuleRecord, existing.id, [{ type: 'BankRuleCorrected', data }]);
  work.warn(`Rule ${displayIdOf(existing)} has the same words, and now suggests this instead`);
}
