import { Tab } from '@mui/material';
import { Link } from 'react-router';
import { PageTabs } from '../../ui/PageTabs';
import { pathTo } from '../../ui/paths';
import { findPage, mayAccess, tabsOf } from '../registry/registry';

/** The tabs that a page shares with those whose navigation entry is `tabOf` it. */
export function NavigationTabs({ page }: { page: string }) {
  const first = findPage(findPage(page)?.navigation?.tabOf ?? page);
  const others = first ? tabsOf(first.name).filter(({ name }) => mayAccess(name, 'list')) : [];
  if (!first || others.length === 0) return null;
  return (
    <PageTabs label={first.navigation?.tabsLabel ?? first.label} value={page}>
      {[first, ...others].map(({ name, label, navigation }) => (
        <Tab
          key={name}
          value={name}
          label={navigation?.ownTabLabel ?? label}
          component={Link}
          to={pathTo(name)}
        />
      ))}
    </PageTabs>
  );
}
