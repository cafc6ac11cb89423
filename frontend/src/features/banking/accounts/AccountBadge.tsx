import type { MoneyAccount } from '../../../api/generated/types';
import { Badge } from '../../../ui/Badge';

export function AccountBadge({ account }: { account: MoneyAccount }) {
  if (account.is_main) return <Badge tone="brand">Main</Badge>;
  if (account.is_archived) return <Badge tone="grey">Archived</Badge>;
  return <Badge tone="outlined">{account.is_cash ? 'Cash' : 'Bank'}</Badge>;
}
