import type { StockMovement } from '../../../api/generated/types';

type Movement = Pick<StockMovement, 'kind' | 'quantity'>;

const changeOf = ({ kind, quantity }: Movement) => (kind === 'used' ? -quantity : quantity);

/** Today's stock once a movement is entered. `later` holds the movements of the days after its own. */
export function stockAfter(now: number, movement: Movement, later: Movement[]): number {
  if (later.some(({ kind }) => kind === 'counted')) return now;
  if (movement.kind !== 'counted') return now + changeOf(movement);
  return later.reduce((stock, one) => stock + changeOf(one), movement.quantity);
}
