import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import type { Month } from '../../../../../common/months';
import type { AccountantFileSummary } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { hasPermission } from '../../../records/registry/registry';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';

export const useAccountantFileSummary = (month: Month) =>
  useJson<AccountantFileSummary>(`accountant-file/summary?month=${month}`);

function WhereToEnter({ page, place }: { page: string; place: string }) {
  if (!hasPermission('administer')) return `An administrator can enter this ${place}.`;

  return (
    <PageLink to={pathTo(page)} color="inherit" underline="always">
      Enter this {place}
    </PageLink>
  );
}

interface MissingXeroCodesProps {
  accounts: AccountantFileSummary['uncoded_accounts'];
  lacksTaxType: boolean;
  /** What follows from it. */
  children: ReactNode;
}

export function MissingXeroCodes({ accounts, lacksTaxType, children }: MissingXeroCodesProps) {
  if (accounts.length === 0 && !lacksTaxType) return null;

  return (
    <Alert severity="warning" sx={{ '& p': { m: 0 }, '& p + p': { mt: 1 } }}>
      {accounts.length > 0 && (
        <p>
          No Xero code for {accounts.map(({ name }) => name).join(', ')}.{' '}
          <WhereToEnter page="accounts" place="in the Chart of Accounts" />
        </p>
      )}
      {accounts.some(({ account }) => ['bank', 'receivable', 'payable'].includes(account)) && (
        <p>
          Xero takes no journal to its own bank, receivable or payable accounts, so give Bank,
          Receivable and Payable the codes of clearing accounts.
        </p>
      )}
      {lacksTaxType && (
        <p>
          No tax type for Xero. <WhereToEnter page="settings" place="under Settings" />
        </p>
      )}
      <p>{children}</p>
    </Alert>
  );
}
