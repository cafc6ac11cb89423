import { Card } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { DeleteButton } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { FactsCard } from '../../../ui/cards/Facts';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import { formatNumber, formatOptionalNumber, orEmpty } from '../../../ui/format';
import { movementTable } from './movement-table';
import { OrderButton } from './OrderButton';
import { LowBadge, needsOrder, StockButton } from './supply-parts';

const { Field } = viewFields('supplies');

const LEADING = { variant: 'contained', color: 'primary' } as const;

export default function SupplyDetail(props: RecordProps<'supplies'>) {
  const supply = props.record;
  const { id, name, last_order: last } = supply;
  const isDue = needsOrder(supply);

  return (
    <DetailPage
      title={name}
      subtitle={supply.supply_number}
      badge={<LowBadge supply={supply} />}
      actions={
        <>
          <StockButton supply={supply} kind="used" {...(!isDue && LEADING)} />
          <StockButton supply={supply} kind="counted" />
          <StockButton supply={supply} kind="received" />
          <OrderButton {...{ id, name }} size="medium" color="inherit" {...(isDue && LEADING)} />
          <EditButton {...props}>Edit</EditButton>
          <DeleteButton {...props} />
        </>
      }
    >
      <Card>
        <KeyFigures>
          <KeyFigure label="In Stock" value={formatNumber(supply.in_stock)} note={supply.unit} />
          <KeyFigure label="On Order" value={formatNumber(supply.on_order)} />
          <KeyFigure
            label="Reorder Level"
            value={orEmpty(formatOptionalNumber(supply.reorder_level))}
          />
        </KeyFigures>
      </Card>
      <RelatedCard
        resource="stock-movements"
        title="Movements"
        noun="movements"
        filter={{ supply_id: id }}
        table={movementTable({ ofOneSupply: true })}
        empty="No movements yet. Count it to say how much there is."
      />
      {(last ?? supply.notes) && (
        <FactsCard title="Supply Details">
          {last && (
            <LinkFact
              label="Last Order"
              page="procurements"
              id={last.id}
              value={`${formatNumber(last.quantity)} at ${formatDollars(last.unit_price)}`}
            />
          )}
          {supply.notes && <Field record={supply} source="notes" wide />}
        </FactsCard>
      )}
    </DetailPage>
  );
}
