import type { ReactNode } from 'react';
import { formatDay } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import type {
  PortalAccount,
  PortalHome,
  PortalInvoice,
  PortalReceipt,
  PortalStatementLine,
} from '../../api/generated/types';
import { joinNonEmpty } from '../../ui/format';
import { formatBalance } from '../../ui/money';
import { accountsOf, placeOf } from '../shared/accounts';
import { Link } from '../shared/navigation';
import { Badge, Page, type Status } from '../shared/Page';
import { Rows } from '../shared/Rows';
import { useData } from '../shared/use-data';
import { Download } from './Download';

const STATUSES: Record<PortalInvoice['status'] | PortalReceipt['status'], Status> = {
  open: { label: 'To pay', tone: 'orange' },
  overdue: { label: 'Overdue', tone: 'red' },
  paid: { label: 'Paid', tone: 'green' },
  credited: { label: 'Credited', tone: 'grey' },
  written_off: { label: 'Written off', tone: 'grey' },
  void: { label: 'Void', tone: 'grey' },
  received: { label: 'Received', tone: 'green' },
  returned: { label: 'Returned', tone: 'red' },
};

function BillingPage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Page title={title}>
      <nav className="segments" aria-label="Billing">
        {['Invoices', 'Receipts', 'Statement'].map((label) => (
          <Link key={label} to={`/${label.toLowerCase()}`} aria-current={label === title}>
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}

interface EntryProps {
  date: string;
  reference: string;
  amount: number;
  status?: keyof typeof STATUSES;
  children: ReactNode;
}

function Entry({ date, reference, amount, status, children }: EntryProps) {
  const Amount = status === 'void' || status === 'returned' ? 's' : 'strong';

  return (
    <span className="entry">
      <strong>{formatDay(date)}</strong>
      <Amount className={amount < 0 ? 'credit' : undefined}>{formatDollars(amount)}</Amount>
      <small>{reference}</small>
      {status && <Badge {...STATUSES[status]} />}
      {children}
    </span>
  );
}

export function InvoicesPage() {
  return (
    <BillingPage title="Invoices">
      <Rows
        from={useData<PortalInvoice[]>('invoices')}
        icon="billing"
        empty="You have no invoices yet."
      >
        {({ id, date, invoice_number, total, status, description, outstanding, due_date }) => (
          <Download className="row" file={`invoices/${id}/pdf`}>
            <span className="unseen">Download</span>
            <Entry date={date} reference={invoice_number} amount={total} status={status}>
              <span className="entry-text">{description}</span>
              {outstanding > 0 && (
                <small className="entry-text">
                  {formatDollars(outstanding)} to pay, due {formatDay(due_date)}
                </small>
              )}
            </Entry>
          </Download>
        )}
      </Rows>
    </BillingPage>
  );
}

export function ReceiptsPage() {
  return (
    <BillingPage title="Receipts">
      <Rows
        from={useData<PortalReceipt[]>('receipts')}
        icon="billing"
        empty="No receipts yet. A payment shows here once the office has recorded it."
      >
        {({ id, date, receipt_number, payment_method, amount, status }) => (
          <Download className="row" file={`receipts/${id}/pdf`}>
            <span className="unseen">Download</span>
            <Entry
              date={date}
              reference={joinNonEmpty(' · ', receipt_number, payment_method)}
              amount={amount}
              status={status}
            >
              {status !== 'received' && (
                <span className="entry-text">This does not count as a payment.</span>
              )}
            </Entry>
          </Download>
        )}
      </Rows>
    </BillingPage>
  );
}

export function StatementPage({ home, account }: { home: PortalHome; account: PortalAccount }) {
  const path = `accounts/${account.id}/statement`;
  const lines = useData<PortalStatementLine[]>(path);
  const newestFirst = { ...lines, data: lines.data && [...lines.data].reverse() };

  return (
    <BillingPage title="Statement">
      {home.other_accounts.length > 0 && (
        <nav className="segments" aria-label="Accounts">
          {accountsOf(home).map((one) => (
            <Link key={one.id} to={`/statement/${one.id}`} aria-current={one.id === account.id}>
              {placeOf(one)}
            </Link>
          ))}
        </nav>
      )}
      <Download className="button button-quiet" file={`${path}/pdf`}>
        Download PDF
      </Download>
      <Rows from={newestFirst} icon="billing" empty="Nothing has been charged or paid yet.">
        {({ description, balance, ...line }) => (
          <div className="row">
            <Entry {...line}>
              <small>Balance {formatBalance(balance)}</small>
              <span className="entry-text">{description}</span>
            </Entry>
          </div>
        )}
      </Rows>
    </BillingPage>
  );
}
