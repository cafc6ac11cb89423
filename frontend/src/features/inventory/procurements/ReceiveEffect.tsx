import { Box } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { MAX_NEW_ASSETS } from '../../../../../common/inventory';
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

/** The server's rule: each asset goes to the room that has had the fewest of its line. */
function nextRooms({ line, room_ids, quantity }: OrderLineView, earlier: Delivery[]): string[] {
  const served = earlier
    .flatMap(({ lines }) => lines)
    .flatMap((one) => (one.line === line ? (one.room_ids ?? []) : []));
  const rooms = (room_ids ?? []).map((id) => ({
    id,
    has: served.filter((one) => one === id).length,
  }));

  return Array.from({ length: Math.min(quantity, MAX_NEW_ASSETS) }, () => {
    const emptiest = rooms.reduce((best, room) => (room.has < best.has ? room : best));
    emptiest.has += 1;
    return emptiest.id;
  });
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
    if (line.room_ids?.length) {
      return `${assets} in ${describeRooms(nextRooms(line, earlier), order.rooms)}`;
    }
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
