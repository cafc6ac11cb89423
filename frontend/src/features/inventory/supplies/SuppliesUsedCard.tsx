import { formatDay } from '../../../../../common/calendar';
import type { StockMovement } from '../../../api/generated/types';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { formatNumber } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';
import { useHasRecords } from '../shared/has-records';

const { column } = viewFields('stock-movements');

const TABLE: TableLayout<StockMovement> = {
  columns: [
    { label: 'Supply', primary: true, render: ({ supply }) => supply.label },
    column('date'),
    column('notes'),
    column('quantity'),
  ],
  summary: ({ supply, date, notes, quantity }) => ({
    title: supply.label,
    details: [formatDay(date), notes],
    aside: formatNumber(quantity),
  }),
  linkTo: ({ supply }) => pathTo('supplies', supply.id),
};

export default function SuppliesUsedCard({ record }: RecordProps<'properties'>) {
  const filter = { property_id: record.id, kind: 'used' };
  if (!useHasRecords('stock-movements', filter)) return null;

  return (
    <RelatedCard
      resource="stock-movements"
      title="Supplies Used"
      noun="uses"
      filter={filter}
      table={TABLE}
    />
  );
}
