import type { SvgIconComponent } from '@mui/icons-material';
import FileCopy from '@mui/icons-material/FileCopyOutlined';
import { Card } from '@mui/material';
import type { Navigation } from '../records/registry/definitions';
import { definePage } from '../records/registry/registry';
import { EmptyState } from '../ui/EmptyState';
import { PageHeader } from '../ui/PageHeader';

/** Holds a place in the sidebar for a page that is not built yet. The real page replaces it. */
function comingSoon(name: string, label: string, icon: SvgIconComponent, navigation: Navigation) {
  const Placeholder = () => (
    <>
      <PageHeader title={label} />
      <Card>
        <EmptyState icon={icon} title="Coming soon" hint="This area is not available yet." />
      </Card>
    </>
  );
  const routes = { '': () => Promise.resolve({ default: Placeholder }) };
  definePage({ name, label, icon, navigation, routes });
}

comingSoon('templates', 'Templates', FileCopy, { group: 'Documents', position: 30 });
