import { Typography } from '@mui/material';
import { addDays, dayInSingapore } from '../../../../../common/calendar';
import type { StockMovement, Supply } from '../../../api/generated/types';
import { useAllRecords, useLatest } from '../../../api/reads';
import { PreviewPanel } from '../../../records/commands/PreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { InputRow } from '../../../ui/form/FormSection';
import { useInputDay, useInputValue } from '../../../ui/form/suggestions';
import { formatNumber } from '../../../ui/format';
import { stockAfter } from './stock-after';

const Input = inputFor('CreateStockMovement');

export interface StockDialogProps {
  supply: Supply;
  kind: StockMovement['kind'];
}

const WORDING = {
  used: { verb: 'Use', submit: 'Record Use', quantity: 'Used', past: 'used' },
  counted: { verb: 'Count', submit: 'Record Count', quantity: 'Counted', past: 'counted' },
  received: { verb: 'Add', submit: 'Add Stock', quantity: 'Added', past: 'added' },
};

function Effect({ supply, kind }: StockDialogProps) {
  const { id, in_stock: now, reorder_level: level } = useLatest('supplies', supply);
  const quantity = useInputValue<number>('quantity');
  const today = dayInSingapore();
  const day = useInputDay('date') ?? today;
  const filter = { supply_id: id, from: addDays(day < today ? day : today, 1) };
  const { data, total } = useAllRecords('stock-movements', filter, { enabled: day < today });
  const later = day < today ? data?.length === total && data : [];
  const after = quantity !== null && later ? stockAfter(now, { kind, quantity }, later) : null;

  function note() {
    if (after === null || !later) return null;
    if (after < 0) return 'There is not that much. If the stock is wrong, count it first.';
    if (later.some((one) => one.kind === 'counted')) return 'A later count has set the stock.';
    return level !== null && after <= level ? `That is low: its reorder level is ${level}.` : null;
  }

  return (
    <PreviewPanel title={`Stock (${supply.unit})`}>
      <Facts>
        <Fact label="Now" value={formatNumber(now)} />
        <Fact label="Afterwards" value={after === null || after < 0 ? null : formatNumber(after)} />
      </Facts>
      {note() && <Typography color="textSecondary">{note()}</Typography>}
    </PreviewPanel>
  );
}

export default function StockDialog(props: StockDialogProps) {
  const { supply, kind } = props;
  const { verb, submit, quantity, past } = WORDING[kind];

  return (
    <CreateDialog
      resource="stock-movements"
      narrow
      title={`${verb} ${supply.name}`}
      submitLabel={submit}
      pendingLabel="Saving..."
      failureMessage="The stock was not changed."
      successMessage={(saved) => `${supply.name}: ${formatNumber(saved.quantity)} ${past}`}
      initialValues={{
        supply_id: supply.id,
        kind,
        date: dayInSingapore(),
        quantity: kind === 'used' ? 1 : null,
      }}
    >
      {kind === 'received' && (
        <Typography color="textSecondary">
          For stock that came without an order. No cost is booked.
        </Typography>
      )}
      <InputRow>
        <Input source="quantity" label={quantity} autoFocus />
        <Input source="date" isPosted={false} />
      </InputRow>
      {kind === 'used' && <Input source="property_id" label="Used at" />}
      <Input source="notes" />
      <Effect {...props} />
    </CreateDialog>
  );
}
