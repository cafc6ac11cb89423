import { COMPANY_ID, COST_CATEGORIES } from '#common/billing';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { declareField, Rule } from '#platform/records';
import { findAccount, postableAccount } from '#modules/journal';
import { DEBIT_ACCOUNTS, type BillDraft } from '../records/bill.js';

const UNKNOWN_CATEGORY = `Category must be one of: ${COST_CATEGORIES.join(', ')}`;

/** A `Choice` that also lets other text through, which `classifyBill` tries as a cost account's code. */
export const CostCategory = () =>
  declareField({
    label: 'Category',
    kind: 'text',
    required: true,
    unless: ['account', 'overhead', 'renovation_id'],
    description:
      "Follows from the account, unless given. A cost account's code is taken as the account",
    choices: COST_CATEGORIES,
    normalise: (value) => (typeof value === 'string' ? value.toLowerCase() : value),
    rules: [Rule((value) => typeof value === 'string', UNKNOWN_CATEGORY)],
    schema: { type: String, enum: [...COST_CATEGORIES] },
  });

/** What a request says of whose cost a bill is, and of what kind. */
interface Given {
  property_id?: string | null;
  overhead?: boolean | null;
  category?: string | null;
  account?: string | null;
}

type Classification = Pick<BillDraft, 'property_id' | 'category' | 'account'>;

function costCentreOf({ property_id, overhead }: Given): string {
  if (overhead && property_id) {
    throw new InvalidInput({ overhead: 'An overhead has no property. Give one or the other' });
  }
  if (overhead) return COMPANY_ID;
  if (!property_id) throw new InvalidInput({ property_id: 'Must select a property' });
  return property_id;
}

/** The code of the cost account that was sent in place of a category. */
async function codeInCategory(work: UnitOfWork, typed: string, { account }: Given) {
  const found = await findAccount(work, typed);
  if (found?.type !== 'cost') throw new InvalidInput({ category: UNKNOWN_CATEGORY });
  if (account && account !== found.code) {
    throw new InvalidInput({ category: 'Category and account name two different accounts' });
  }
  return found.code;
}

/** The cost centre, category and account of a bill, or an error on the field at fault. */
export async function classifyBill(work: UnitOfWork, given: Given): Promise<Classification> {
  const property_id = costCentreOf(given);
  const category = COST_CATEGORIES.find((one) => one === given.category);
  const code =
    given.category && !category ? await codeInCategory(work, given.category, given) : given.account;

  if (!code) {
    if (!category && given.overhead) throw new InvalidInput({ account: 'Must select an account' });
    if (!category) throw new InvalidInput({ category: 'Category is required' });
    const isOfficeRent = given.overhead && category === 'rent';
    return { property_id, category, account: isOfficeRent ? 'office' : DEBIT_ACCOUNTS[category] };
  }

  const field = given.account ? 'account' : 'category';
  const account = await postableAccount(work, code, field);
  if (given.overhead && account === 'rent_cost') {
    throw new InvalidInput({
      [field]: "Rent to landlords needs a property. The company's own rent goes to Office",
    });
  }
  const implied = COST_CATEGORIES.find((one) => DEBIT_ACCOUNTS[one] === account) ?? 'other';
  return { property_id, category: category ?? implied, account };
}
