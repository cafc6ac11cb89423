import type { Invoice, Receipt, TenantAccount } from '../../api/records';
import { tenantNameOf } from '../../money/account-columns';
import { placeOf } from '../../money/AccountCard';
import { Amount, amountColumn } from '../../money/Amount';
import { AmountWithStatus } from '../../money/AmountWithStatus';
import { MoneyBadge } from '../../money/MoneyBadge';
import { TwoLines } from '../../money/TwoLines';
import { pathTo } from '../../paths';
import { Badge } from '../../shared/Badge';
import { asMoney } from '../../shared/format';
import type { TableLayout } from '../../shared/list/table';
import { asBalance } from './balance';

/* Narrower than the lists' own tables, to fit a card. */

export type FormatDate = (day: string) => string;

export const BALANCES: TableLayout<TenantAccount> = {
  linkTo: (account) => pathTo('tenancies', account.id),
  columns: [
    { label: 'Tenancy', primary: true, nowrap: true, render: ({ tenancy }) => tenancy.tenancy_id },
    {
      label: 'Tenant',
      render: (account) => (
        <TwoLines below={placeOf(account)}>
          {tenantNameOf(account)} {account.is_former && <Badge tone="orange">Former Tenant</Badge>}
        </TwoLines>
      ),
    },
    amountColumn('Deposit Held', (account) => account.deposit_held),
    { label: 'Balance', align: 'right', nowrap: true, render: ({ balance }) => asBalance(balance) },
  ],
  summary: (account) => ({
    title: tenantNameOf(account),
    details: [
      account.is_former ? 'Former Tenant' : null,
      placeOf(account),
      `${asMoney(account.deposit_held)} held`,
    ],
    aside: asBalance(account.balance),
  }),
};

const purposeOf = ({ lines }: Invoice) => lines.map((line) => line.description).join(', ');

export const openInvoices = (formatDate: FormatDate): TableLayout<Invoice> => ({
  linkTo: (invoice) => pathTo('invoices', invoice.id),
  columns: [
    { label: 'Invoice', primary: true, nowrap: true, render: (invoice) => invoice.invoice_number },
    { label: 'For', render: purposeOf },
    { label: 'Due Date', nowrap: true, render: (invoice) => formatDate(invoice.due_date) },
    { label: 'Status', render: (invoice) => <MoneyBadge status={invoice.status} /> },
    amountColumn('Outstanding', (invoice) => invoice.outstanding),
  ],
  summary: (invoice) => ({
    title: invoice.invoice_number,
    details: [purposeOf(invoice), `Due ${formatDate(invoice.due_date)}`],
    aside: <AmountWithStatus dollars={invoice.outstanding} status={invoice.status} />,
  }),
});

export const recentReceipts = (formatDate: FormatDate): TableLayout<Receipt> => ({
  linkTo: (receipt) => pathTo('receipts', receipt.id),
  columns: [
    { label: 'Receipt', primary: true, nowrap: true, render: (receipt) => receipt.receipt_number },
    { label: 'Tenancy', nowrap: true, render: (receipt) => receipt.tenancy.tenancy_id },
    { label: 'Date', nowrap: true, render: (receipt) => formatDate(receipt.date) },
    { label: 'Method', render: (receipt) => receipt.payment_method },
    amountColumn('Amount', (receipt) => receipt.amount),
  ],
  summary: (receipt) => ({
    title: receipt.receipt_number,
    details: [formatDate(receipt.date), receipt.payment_method],
    aside: <Amount dollars={receipt.amount} strong />,
  }),
});
