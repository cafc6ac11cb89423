import { Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { PropertyMoney, MonthResult } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount, amountColumn } from '../../../ui/Amount';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { HeadlineAmounts } from '../../../ui/cards/KeyFigures';
import { DataTable } from '../../../ui/table/DataTable';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import type { TableLayout } from '../../../ui/table/table';

function marginOf({ margin }: MonthResult) {
  return (
    <Box component="span" sx={{ color: margin < 0 ? 'var(--red)' : undefined }}>
      <Amount dollars={margin} strong />
    </Box>
  );
}

const MONTHS_TABLE: TableLayout<MonthResult> = {
  columns: [
    { label: 'Month', render: ({ month }) => formatMonth(month) },
    amountColumn('Income', ({ income }) => income),
    amountColumn('Costs', ({ costs }) => costs),
    { label: 'Margin', align: 'right', render: marginOf },
  ],
  summary: (result) => ({
    title: formatMonth(result.month),
    details: [`Income ${formatDollars(result.income)}`, `Costs ${formatDollars(result.costs)}`],
    aside: marginOf(result),
  }),
};

/** The months before the books began would only be rows of zeros. */
function monthsToShow({ months }: PropertyMoney): MonthResult[] {
  const earliest = months.findLastIndex(({ income, costs }) => income !== 0 || costs !== 0);
  return months.slice(0, Math.max(earliest, 0) + 1);
}

function Results({ propertyId }: { propertyId: string }) {
  const { data, error, refetch } = useJson<PropertyMoney>(`properties/${propertyId}/money`);
  if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;

  return (
    <>
      <HeadlineAmounts
        amounts={{
          'Owed by Tenants': data.owed_by_tenants,
          'Deposits Held': data.deposits_held,
          'Owed to Others': data.owed_to_others,
          ...(data.landlord_share_waiting > 0 && {
            'Landlord Owes for Repairs': data.landlord_share_waiting,
          }),
        }}
      />
      <DataTable label="Recent Months" table={MONTHS_TABLE} rows={monthsToShow(data)} />
    </>
  );
}

export default function PropertyMoneyCard({ record }: RecordProps<'properties'>) {
  return (
    <DetailCard title="Money" flush>
      <Results propertyId={record.id} />
    </DetailCard>
  );
}
