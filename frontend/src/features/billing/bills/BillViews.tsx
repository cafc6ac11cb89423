import { Tab } from '@mui/material';
import { Link } from 'react-router';
import { PageTabs } from '../../../ui/PageTabs';
import { pathTo } from '../../../ui/paths';

export function BillViews({ shown }: { shown: 'all' | 'due' }) {
  return (
    <PageTabs label="Views" value={shown}>
      <Tab value="all" label="All Bills" component={Link} to={pathTo('bills')} />
      <Tab value="due" label="Due" component={Link} to={pathTo('bills', 'due')} />
    </PageTabs>
  );
}
