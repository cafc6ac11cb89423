import { NavigationTabs } from '../../records/list/NavigationTabs';
import { PageHeader } from '../../ui/PageHeader';
import { WordingCard } from '../messaging/settings/WordingCard';

export default function WordingPage() {
  return (
    <>
      <PageHeader title="Templates" />
      <NavigationTabs page="wording" />
      <WordingCard />
    </>
  );
}
