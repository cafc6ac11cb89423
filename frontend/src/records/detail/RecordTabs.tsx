import { Tab, Tabs } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useSearchParams } from 'react-router';
import { hasPermission } from '../registry/registry';
import { tabBar, underHeader } from '../../ui/styles';
import { HistoryCard, type HistorySubject } from '../history/HistoryCard';

interface RecordTabsProps {
  /** Without a subject there is no history, and so there are no tabs. */
  subject: HistorySubject | null;
  children: ReactNode;
}

/** A record's Overview and History tabs. The URL holds the tab, so either can be linked to. */
export function RecordTabs({ subject, children }: RecordTabsProps) {
  const [parameters, setParameters] = useSearchParams();
  const id = useId();
  if (!subject || !hasPermission('read')) return children;

  const tab = parameters.get('tab') === 'history' ? 'history' : 'overview';
  const open = (next: string) =>
    setParameters(next === 'history' ? { tab: next } : {}, { replace: true });

  return (
    <>
      <Tabs value={tab} onChange={(_, next: string) => open(next)} sx={[tabBar, underHeader]}>
        <Tab id={`${id}overview`} value="overview" label="Overview" aria-controls={id} />
        <Tab id={`${id}history`} value="history" label="History" aria-controls={id} />
      </Tabs>
      <div id={id} role="tabpanel" aria-labelledby={`${id}${tab}`}>
        {tab === 'history' ? <HistoryCard {...subject} /> : children}
      </div>
    </>
  );
}
