import { COMPANY_NAME } from '../../../../../common/billing';
import type { BankRule } from '../../../api/generated/types';

export const describeDirection = (direction: string) =>
  direction === 'in' ? 'Money In' : 'Money Out';

export function describeChoice(rule: BankRule): string {
  const { direction, bank_account, account_name, property } = rule;
  if (rule.erased) return 'Nothing: it named a person who was erased';
  if (bank_account) return `Transfer ${direction === 'in' ? 'from' : 'to'} ${bank_account.label}`;
  if (!account_name) return 'Nothing: its account was deleted';
  return `${account_name} · ${property?.label ?? COMPANY_NAME}`;
}
