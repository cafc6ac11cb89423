import { Box } from '@mui/material';
import { useGetMany } from 'react-admin';
import { formatDollars, sumOf, toCents, toDollars } from '../../../../../../common/money';
import type {
  Bill,
  ChargeView,
  Invoice,
  Tenancy,
  UtilityShare,
} from '../../../../api/generated/types';
import { RecordLink } from '../../../../records/links/RecordLink';
import { Amount, amountColumn } from '../../../../ui/Amount';
import { formatCount, formatMoney } from '../../../../ui/format';
import { pathTo } from '../../../../ui/paths';
import { DataTable } from '../../../../ui/table/DataTable';
import { SkeletonRows } from '../../../../ui/table/SkeletonRows';
import type { Column, TableLayout } from '../../../../ui/table/table';
import { Totals } from '../../../../ui/Totals';
import { TwoLines } from '../../../../ui/TwoLines';
import { tenantNamesBetween } from '../../../leasing/tenancies/tenancy';
import { MoneyBadge } from '../../shared/MoneyBadge';

/** What a bill's recharge has made. Deleted charges are not among them. */
interface Issued {
  invoices: Invoice[];
  charges: ChargeView[];
}

/** Whether a share that was charged is no longer asked of the tenant. */
export function isUndone({ invoice_id, charge_id }: UtilityShare, { invoices, charges }: Issued) {
  if (charge_id) return !charges.some(({ id }) => id === charge_id);
  return invoices.some(({ id, status }) => id === invoice_id && status === 'void');
}

interface Row extends UtilityShare {
  id: string;
  /** The tenancy is missing if it was charged nothing and has since been deleted. */
  tenancy?: Tenancy;
  invoice?: Invoice;
  charge?: ChargeView;
  isVoid: boolean;
  name: string;
}

function nameOf(tenancy: Tenancy | undefined, { period_start, period_end }: Bill) {
  if (!tenancy || !period_start || !period_end) return 'Deleted tenancy';
  return tenantNamesBetween(tenancy, period_start, period_end);
}

const stayOf = ({ occupants, days, occupant_days }: Row) =>
  occupant_days === occupants * days
    ? `${occupants} × ${formatCount(days, 'day')}`
    : formatCount(occupant_days, 'occupant-day');
const capOf = ({ cap, share, charged }: Row) =>
  formatMoney(cap) ?? (charged < share ? 'Included' : 'None');

function describeCharge({ charge_id, charge }: Row): string | null {
  if (!charge) return charge_id ? 'Deleted' : null;
  return charge.status === 'billed' ? 'On a rent invoice' : 'On the next rent invoice';
}

function chargeCell(row: Row) {
  const text = describeCharge(row);
  return row.charge ? (
    <RecordLink page="charges" id={row.charge.id}>
      {text}
    </RecordLink>
  ) : (
    text
  );
}

const INVOICE_COLUMN: Column<Row> = {
  label: 'Invoice',
  render: (row) =>
    row.invoice ? (
      <TwoLines below={<MoneyBadge status={row.invoice.status} />}>
        <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
          <RecordLink page="invoices" id={row.invoice.id}>
            {row.invoice.invoice_number}
          </RecordLink>
        </Box>
      </TwoLines>
    ) : (
      chargeCell(row)
    ),
};

const PREVIEW: TableLayout<Row> = {
  columns: [
    {
      label: 'Tenant',
      render: (row) => <TwoLines below={row.tenancy?.room.room_number}>{row.name}</TwoLines>,
    },
    { label: 'Occupants', nowrap: true, render: stayOf },
    amountColumn('Share', (row) => row.share),
    { label: 'Cap', align: 'right', render: capOf },
    amountColumn('Charged', (row) => row.charged),
  ],
  summary: (row) => ({
    title: row.name,
    details: [
      stayOf(row),
      `Share ${formatDollars(row.share)}`,
      `Cap: ${capOf(row)}`,
      row.invoice?.invoice_number ?? describeCharge(row),
    ],
    aside: <Amount dollars={row.charged} strong isVoid={row.isVoid} />,
  }),
};

const ISSUED: TableLayout<Row> = {
  ...PREVIEW,
  columns: [...PREVIEW.columns, INVOICE_COLUMN],
  linkTo: (row) =>
    row.invoice_id ? pathTo('invoices', row.invoice_id) : pathTo('tenancies', row.tenancy_id),
};

interface SharesTableProps {
  bill: Bill;
  shares: UtilityShare[];
  /** Left out for a preview. */
  issued?: Issued;
}

/** Shows each tenancy's share of a utilities bill, and the part that the operator bears. */
export function SharesTable({ bill, shares, issued }: SharesTableProps) {
  const ids = shares.map((share) => share.tenancy_id);
  const { data: tenancies, isPending } = useGetMany<Tenancy>('tenancies', { ids });
  if (isPending) return <SkeletonRows />;

  const rows = shares.map((share) => {
    const tenancy = tenancies?.find(({ id }) => id === share.tenancy_id);
    const invoice = issued?.invoices.find(({ id }) => id === share.invoice_id);
    const charge = issued?.charges.find(({ id }) => id === share.charge_id);
    const isVoid = issued !== undefined && isUndone(share, issued);
    const name = nameOf(tenancy, bill);
    return { ...share, id: share.tenancy_id, name, tenancy, invoice, charge, isVoid };
  });
  const shared = sumOf(rows, (row) => toCents(row.share));
  const charged = sumOf(rows, (row) => (row.isVoid ? 0 : toCents(row.charged)));

  return (
    <>
      <DataTable label="Shares" table={issued ? ISSUED : PREVIEW} rows={rows} />
      <Box sx={{ px: { xs: 2, sm: 2.5 }, py: 2, borderTop: 1, borderColor: 'divider' }}>
        <Box sx={{ maxWidth: { sm: 300 }, ml: 'auto' }}>
          <Totals
            lines={[
              ['Shared', toDollars(shared)],
              ['Borne by you', toDollars(charged - shared)],
              ['Charged to tenants', toDollars(charged)],
            ]}
          />
        </Box>
      </Box>
    </>
  );
}
