import type { PortalHome } from '../api/generated/types';
import { InvoicesPage, ReceiptsPage, StatementPage } from './account/BillingPages';
import { DocumentsPage } from './account/DocumentsPage';
import { HomePage } from './account/HomePage';
import { RequestPage } from './account/RequestPage';
import { Brand } from './Brand';
import { accountsOf } from './shared/accounts';
import { Icon, type IconName } from './shared/Icon';
import { Loaded } from './shared/Loaded';
import { Link, navigate, usePath } from './shared/navigation';
import { Page } from './shared/Page';
import { signOut } from './shared/session';
import { type Loading, useData } from './shared/use-data';
import { clearDrafts } from './shared/use-form';
import { ReportPage } from './tickets/ReportPage';
import { TicketListPage } from './tickets/TicketListPage';
import { TicketPage } from './tickets/TicketPage';
import { type Uploads, useUploads } from './tickets/use-uploads';

const ACCOUNT_POLL_MS = 60_000;

/** Each leads to its first section. */
const TABS: { label: string; icon: IconName; sections: string[] }[] = [
  { label: 'Home', icon: 'home', sections: ['', '/renewal', '/notice'] },
  { label: 'Billing', icon: 'billing', sections: ['/invoices', '/receipts', '/statement'] },
  { label: 'Problems', icon: 'problems', sections: ['/tickets'] },
  { label: 'Documents', icon: 'documents', sections: ['/documents'] },
];

function leave() {
  clearDrafts();
  signOut();
  navigate('', { replace: true });
}

export function SignedIn() {
  const path = usePath();
  const [, section = '', id] = /^(\/.*?)(?:\/([\w-]+))?$/.exec(path) ?? [];
  const account = useData<PortalHome>('account', { version: path, pollMs: () => ACCOUNT_POLL_MS });
  const uploads = useUploads();

  return (
    <>
      <header className="top-bar">
        <Brand />
        <button className="text-button" onClick={leave}>
          Sign Out
        </button>
      </header>
      <nav className="tab-bar" aria-label="Main">
        {TABS.map(({ label, icon, sections }) => (
          <Link key={label} to={sections[0] ?? ''} aria-current={sections.includes(section)}>
            <Icon name={icon} />
            {label}
          </Link>
        ))}
      </nav>
      <CurrentPage key={path} {...{ section, id, account, uploads }} />
    </>
  );
}

interface CurrentPageProps {
  section: string;
  id?: string;
  account: Loading<PortalHome>;
  uploads: Uploads;
}

function CurrentPage({ section, id, account, uploads }: CurrentPageProps) {
  const home = account.data;
  if (!home) {
    return (
      <main>
        <Loaded from={account} />
      </main>
    );
  }

  const chosen = id ? accountsOf(home).find((one) => one.id === id) : home;
  if (section === '') return <HomePage home={home} account={account} />;
  if (section === '/invoices') return <InvoicesPage />;
  if (section === '/receipts') return <ReceiptsPage />;
  if (section === '/documents') return <DocumentsPage />;
  if (section === '/statement' && chosen) return <StatementPage home={home} account={chosen} />;
  if (section === '/renewal' && chosen)
    return <RequestPage kind="renewal" home={home} account={chosen} />;
  if (section === '/notice' && chosen)
    return <RequestPage kind="notice" home={home} account={chosen} />;
  if (section === '/tickets') {
    if (!id) return <TicketListPage home={home} uploads={uploads} />;
    if (id === 'new') return <ReportPage home={home} uploads={uploads} />;
    return <TicketPage id={id} home={home} uploads={uploads} />;
  }

  return (
    <Page title="Page not found" back={{ to: '', label: 'Home' }}>
      <p className="muted">The address may be mistyped, or the page may have moved.</p>
    </Page>
  );
}
