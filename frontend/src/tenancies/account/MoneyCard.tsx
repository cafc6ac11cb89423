import { Box, Button, Typography } from '@mui/material';
import { type RaRecord, useGetList } from 'react-admin';
import { Link } from 'react-router';
import { formatDay } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import type { Invoice, Receipt, TenantAccount } from '../../api/records';
import { Figure, Figures } from '../../money/Figures';
import { pathToFiltered } from '../../money/LinkedFilters';
import { DetailCard } from '../../shared/detail/DetailCard';
import { ALL_ROWS } from '../../shared/list/all-rows';
import { RecordTable } from '../../shared/list/RecordTable';
import type { TableLayout } from '../../shared/list/table';
import { LoadFailure } from '../../shared/LoadFailure';
import { asBalance, totalOf } from './balance';
import { BALANCES, type FormatDate, openInvoices, recentReceipts } from './money-tables';

const SIDES = { xs: 2, sm: 2.5 };
const FEW_ROWS = { page: 1, perPage: 5 };

interface PartProps<Row> {
  title: string;
  /** The address of the whole list, if the rows are only its first few. */
  more?: string;
  table: TableLayout<Row>;
  rows?: Row[];
}

function Part<Row extends RaRecord>({ title, more, table, rows = [] }: PartProps<Row>) {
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
          <Button component={Link} to={more} size="small" aria-label={`View All: ${title}`}>
            View All
          </Button>
        )}
      </Box>
      <RecordTable label={title} table={table} rows={rows} />
    </Box>
  );
}

interface MoneyCardProps {
  source: 'room_id' | 'tenant_id';
  id: string;
  formatDate?: FormatDate;
}

/**
 * The whole accounts of a tenant, or of those who live in a room or last lived there. Nothing shows
 * until there is some money.
 */
export function MoneyCard({ source, id, formatDate = formatDay }: MoneyCardProps) {
  const accounts = useGetList<TenantAccount>('tenant-accounts', {
    filter: { [source]: id },
    sort: { field: 'payment_reference', order: 'DESC' },
    pagination: ALL_ROWS,
  });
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
    total > FEW_ROWS.perPage ? pathToFiltered(page, 'payment_reference', references) : undefined;

  return (
    <DetailCard title="Money" flush>
      <Figures>
        <Figure label="Balance" value={asBalance(totalOf(all, 'balance'))} />
        <Figure label="Deposit Held" value={formatDollars(totalOf(all, 'deposit_held'))} />
      </Figures>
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
