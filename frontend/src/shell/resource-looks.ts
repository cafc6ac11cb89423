import Settings from '@mui/icons-material/SettingsOutlined';
import { capitalise } from '../../../common/terms';
import { NAVIGATION, type NavigationItem, withTabs } from './navigation';

const ITEMS = NAVIGATION.flatMap(({ items }) => items.flatMap(withTabs));

/** What the sidebar calls a resource, and its icon. */
export function looksOf(resource: string): Pick<NavigationItem, 'label' | 'icon'> {
  const page = resource === 'documents' ? 'agreements' : resource;
  return ITEMS.find((item) => item.page === page) ?? { label: capitalise(page), icon: Settings };
}
