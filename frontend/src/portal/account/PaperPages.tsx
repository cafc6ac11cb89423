import type { ReactNode } from 'react';
import { formatDay } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import type {
  PortalAccount,
  PortalDocument,
  PortalHome,
  PortalInvoice,
  PortalReceipt,
  PortalStatementLine,
} from '../../api/generated/types';
import { joinNonEmpty } from '../../ui/format';
import { formatBalance } from '../../ui/money';
import { accountsOf, placeOf } from '../shared/accounts';
import { Loaded } from '../shared/Loaded';
import { Link } from '../shared/navigation';
import { Badge, Empty, Page, type Status } from '../shared/Page';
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

interface Paper {
  path: string;
  title: string;
  details: string[];
  money?: { amount: number; status: keyof typeof STATUSES };
}

function Papers<Row>(props: { path: string; empty: ReactNode; describe: (row: Row) => Paper }) {
  return (
    <Loaded from={useData<Row[]>(props.path)}>
      {(rows) =>
        rows.length === 0 ? (
          props.empty
        ) : (
          <ul className="card rows">
            {rows.map(props.describe).map((paper) => (
              <PaperRow key={paper.path} {...paper} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function PaperRow({ path, title, details, money }: Paper) {
  const Amount = money?.status === 'void' || money?.status === 'returned' ? 's' : 'strong';

  return (
    <li>
      <Download className="row" path={path}>
        <span className="unseen">Download</span>
        <span className="row-main">
          <strong>{title}</strong>
          {details.map((detail) => (
            <small key={detail}>{detail}</small>
          ))}
        </span>
        {money && (
          <span className="row-end">
            <Amount>{formatDollars(money.amount)}</Amount>
            <Badge {...STATUSES[money.status]} />
          </span>
        )}
      </Download>
    </li>
  );
}

function describeInvoice(invoice: PortalInvoice): Paper {
  const { id, status, total, outstanding } = invoice;
  const details = [`${invoice.invoice_number} · ${formatDay(invoice.date)}`];
  if (outstanding > 0) {
    const due = formatDay(invoice.due_date);
    details.push(
      outstanding < total ? `${formatDollars(outstanding)} left, due ${due}` : `Due ${due}`,
    );
  }
  return {
    path: `invoices/${id}/pdf`,
    title: invoice.description,
    details,
    money: { amount: total, status },
  };
}

export function InvoicesPage() {
  return (
    <BillingPage title="Invoices">
      <Papers
        path="invoices"
        describe={describeInvoice}
        empty={<Empty icon="billing">You have no invoices yet.</Empty>}
      />
    </BillingPage>
  );
}

function describeReceipt(receipt: PortalReceipt): Paper {
  const { id, amount, status } = receipt;
  const details = [joinNonEmpty(' · ', receipt.receipt_number, receipt.payment_method)];
  if (status !== 'received') details.push('This does not count as a payment');
  return {
    path: `receipts/${id}/pdf`,
    title: formatDay(receipt.date),
    details,
    money: { amount, status },
  };
}

export function ReceiptsPage() {
  return (
    <BillingPage title="Receipts">
      <Papers
        path="receipts"
        describe={describeReceipt}
        empty={
          <Empty icon="billing">
            No receipts yet. A payment shows here once the office has recorded it.
          </Empty>
        }
      />
    </BillingPage>
  );
}

export function DocumentsPage() {
  return (
    <Page title="Documents">
      <Papers
        path="documents"
        describe={({ path, title, date }: PortalDocument) => ({
          path,
          title,
          details: [formatDay(date)],
        })}
        empty={
          <Empty icon="documents">
            No documents yet. Signed agreements, inspection reports and your deposit’s settlement
            will be here.
          </Empty>
        }
      />
    </Page>
  );
}

export function StatementPage({ home, account }: { home: PortalHome; account: PortalAccount }) {
  const path = `accounts/${account.id}/statement`;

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
      <Loaded from={useData<PortalStatementLine[]>(path)}>
        {(lines) =>
          lines.length === 0 ? (
            <Empty icon="billing">Nothing has been charged or paid yet.</Empty>
          ) : (
            <>
              <Download className="button button-quiet" path={`${path}/pdf`}>
                Download PDF
              </Download>
              <ul className="card rows">
                {lines.map((line, index) => <StatementRow key={index} {...line} />).reverse()}
              </ul>
            </>
          )
        }
      </Loaded>
    </BillingPage>
  );
}

function StatementRow({ date, description, reference, amount, balance }: PortalStatementLine) {
  return (
    <li className="row">
      <span className="row-main">
        <strong>{description}</strong>
        <small>{joinNonEmpty(' · ', formatDay(date), reference)}</small>
      </span>
      <span className="row-end">
        <strong className={amount < 0 ? 'credit' : undefined}>{formatDollars(amount)}</strong>
        <small>Balance {formatBalance(balance)}</small>
      </span>
    </li>
  );
}
