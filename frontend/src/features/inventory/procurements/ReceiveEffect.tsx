import { Box } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { shareAmongRooms } from '../../../../../common/inventory';
import { formatCents, sumOf, toCents } from '../../../../../common/money';
import type { Delivery, OrderLineView, Procurement } from '../../../api/generated/types';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { PreviewPanel } from '../../../records/commands/PreviewPanel';
import { describeLine, describeRooms, outstandingOn } from './order-text';

export interface DeliveryValues {
  date: string;
  reference?: string | null;
  due_date?: string | null;
  /** One for each line of the order. */
  lines: { line: number; quantity: number | null }[];
}

/** A quantity that was cleared means that none came. */
export function toDeliveryBody({ lines, ...delivery }: DeliveryValues) {
  return {
    ...delivery,
    lines: lines.map(({ line, quantity }) => ({ line, quantity: quantity ?? 0 })),
  };
}

/** Stands under the quantities, since the preview may be out of sight. */
export function DeliveryTotal({ order }: { order: Procurement }) {
  const { lines } = toDeliveryBody(useWatch() as DeliveryValues);
  const total = sumOf(
    order.lines,
    ({ line, unit_price }) => toCents(unit_price) * (lines[line - 1]?.quantity ?? 0),
  );
  return (
    Number.isInteger(total) && (
      <Box sx={{ gridColumn: '1 / -1', textAlign: 'right', fontWeight: 600 }}>
        To be billed: {formatCents(total)}
      </Box>
    )
  );
}

interface ReceiveEffectProps {
  order: Procurement;
  /** The order's deliveries that are not void. */
  earlier: Delivery[];
}

/** Where the things will go, and then the bill as the server would enter it. */
export function ReceiveEffect({ order, earlier }: ReceiveEffectProps) {
  const body = toDeliveryBody(useWatch() as DeliveryValues);
  const preview = useCommandPreview(`procurements/${order.id}/receive`, body);
  const arrivals = order.lines.flatMap((line, index) => {
    const quantity = body.lines[index]?.quantity ?? 0;
    const isPossible =
      Number.isInteger(quantity) && quantity > 0 && quantity <= outstandingOn(line);
    return isPossible && line.kind !== 'service' ? { ...line, quantity } : [];
  });

  function placeOf(line: OrderLineView) {
    if (line.kind === 'supply') return 'added to stock';
    const assets = line.quantity > 1 ? 'new assets' : 'a new asset';
    const rooms = shareAmongRooms(line, earlier);
    if (rooms) return `${assets} in ${describeRooms(rooms, order.rooms)}`;
    return `${assets} in the ${order.property ? 'common area' : 'store'}`;
  }

  return (
    <>
      {arrivals.length > 0 && !preview.error && (
        <PreviewPanel title="Where it goes">
          {arrivals.map((line) => (
            <Box key={line.line} sx={{ typography: 'body2' }}>
              <strong>{describeLine(line)}</strong>: {placeOf(line)}
            </Box>
          ))}
        </PreviewPanel>
      )}
      <CommandPreviewPanel preview={preview} />
    </>
  );
}
