import { Box, Typography } from '@mui/material';
import { useGetList } from 'react-admin';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Invoice, Receipt, TenantAccount } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { resourceOf } from '../../../records/registry/registry';
import { Amount, amountColumn } from '../../../ui/Amount';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import { formatMoney } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { pathToFiltered, pathTo } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';
import { formatBalance, totalOf } from '../../../ui/money';
import { TwoLines } from '../../../ui/TwoLines';
import { placeOf, tenantNameOf } from '../shared/account-columns';
import { AmountWithStatus, MoneyBadge } from '../shared/MoneyBadge';

const SIDES = { xs: 2, sm: 2.5 };
const FEW_ROWS = { page: 1, perPage: 5 };

// These tables have fewer columns than the lists' own, to fit a card.

type FormatDate = (day: string) => string;

const BALANCES: TableLayout<TenantAccount> = {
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
    {
      label: 'Balance',
      align: 'right',
      nowrap: true,
      render: ({ balance }) => formatBalance(balance),
    },
  ],
  summary: (account) => ({
    title: tenantNameOf(account),
    details: [
      account.is_former ? 'Former Tenant' : null,
      placeOf(account),
      `${formatMoney(account.deposit_held)} held`,
    ],
    aside: formatBalance(account.balance),
  }),
};

const purposeOf = ({ lines }: Invoice) => lines.map((line) => line.description).join(', ');

const openInvoices = (formatDate: FormatDate): TableLayout<Invoice> => ({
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

const recentReceipts = (formatDate: FormatDate): TableLayout<Receipt> => ({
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

interface PartProps<Row> {
  title: string;
  /** The URL of the whole list, if only the first few rows are shown. */
  more?: string;
  table: TableLayout<Row>;
  rows?: Row[];
}

function Part<Row extends object>({ title, more, table, rows = [] }: PartProps<Row>) {
  if (rows.length === 0) return null;

  return (
    <Box sx={{ borderTop: 1, borderColor: 'divider' }}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'baseline',
          justifyContent: 'space-between',
          px: SIDES,
          pt: 2,
          pb: 1,
        }}
      >
        <Typography variant="h3">{title}</Typography>
        {more && (
          <LinkButton to={more} size="small" aria-label={`View All: ${title}`}>
            View All
          </LinkButton>
        )}
      </Box>
      <DataTable label={title} table={table} rows={rows} />
    </Box>
  );
}

/**
 * The accounts of a tenant, or of a room's current or last tenants. The card is hidden until an
 * account has a balance, a deposit or a receipt.
 */
export default function MoneyCard({ resource, record }: RecordProps<'rooms' | 'tenants'>) {
  const { formatDate = formatDay } = resourceOf(resource);
  const accounts = useAllRecords(
    'tenant-accounts',
    { [resource === 'rooms' ? 'room_id' : 'tenant_id']: record.id },
    { sortBy: 'payment_reference', order: 'DESC' },
  );
  const all = accounts.data ?? [];
  const references = all.map((account) => account.payment_reference);
  const filter = { payment_reference: references };
  const enabled = all.length > 0;

  const invoices = useGetList<Invoice>(
    'invoices',
    {
      filter: { ...filter, status: ['open', 'overdue'] },
      sort: { field: 'due_date', order: 'ASC' },
      pagination: FEW_ROWS,
    },
    { enabled },
  );
  const receipts = useGetList<Receipt>(
    'receipts',
    {
      filter: { ...filter, status: 'posted' },
      sort: { field: 'date', order: 'DESC' },
      pagination: FEW_ROWS,
    },
    { enabled },
  );
  const unsettled = all.filter(({ balance, deposit_held }) => balance !== 0 || deposit_held > 0);
  if (!enabled || (unsettled.length === 0 && !receipts.total)) return null;

  const failed = [invoices, receipts].find(({ error }) => error);
  const linkToAll = (page: string, total = 0) =>
    total > FEW_ROWS.perPage ? pathToFiltered(page, { payment_reference: references }) : undefined;

  return (
    <DetailCard title="Money" flush>
      <KeyFigures>
        <KeyFigure label="Balance" value={formatBalance(totalOf(all, 'balance'))} />
        <KeyFigure label="Deposit Held" value={formatDollars(totalOf(all, 'deposit_held'))} />
      </KeyFigures>
      <Part title="By Account" table={BALANCES} rows={unsettled} />
      <Part
        title="Open Invoices"
        more={linkToAll('invoices', invoices.total)}
        table={openInvoices(formatDate)}
        rows={invoices.data}
      />
      <Part
        title="Recent Receipts"
        more={linkToAll('receipts', receipts.total)}
        table={recentReceipts(formatDate)}
        rows={receipts.data}
      />
      {failed && <LoadFailure error={failed.error} onRetry={failed.refetch} />}
    </DetailCard>
  );
}
