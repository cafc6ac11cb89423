import { Tab } from '@mui/material';
import { useResourceContext } from 'react-admin';
import { Link } from 'react-router';
import { pathTo } from '../paths';
import { PageTabs } from '../shared/PageTabs';
import { looksOf } from '../shell/resource-looks';

const PAGES = ['invoices', 'rent-runs', 'arrears', 'adjustments', 'settlements'];

/** Moves between the lists of what tenants owe. */
export function InvoiceTabs({ page: shown }: { page?: string }) {
  const resource = useResourceContext();

  return (
    <PageTabs label="What tenants owe" value={shown ?? resource}>
      {PAGES.map((page) => (
        <Tab
          key={page}
          value={page}
          label={looksOf(page).label}
          component={Link}
          to={pathTo(page)}
        />
      ))}
    </PageTabs>
  );
}
