import { isBuiltIn, type Account } from '#common/billing';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { findAccount, postableAccount } from '#modules/journal';

const INSTEAD_OF_CONTROL_ACCOUNT: Partial<Record<Account, string>> = {
  bank: 'Record a transfer between your own accounts instead',
  receivable: 'Match the line to the tenancy instead',
  payable: 'Match the line to the bill instead',
  deposits: 'Match a deposit to its tenancy, and a refund to its bill, instead',
  deposits_lodged:
    "Match the line to the deposit's bill instead, or to the landlord once the lease is handed back",
};

/** The account that a line may be categorised to. */
export async function categoryAccount(work: UnitOfWork, code: string) {
  const account = await findAccount(work, code);
  const instead = account && isBuiltIn(account.code) && INSTEAD_OF_CONTROL_ACCOUNT[account.code];
  if (instead) {
    throw new InvalidInput({ account: `${account.name} cannot be posted to directly. ${instead}` });
  }
  return postableAccount(work, code);
}
