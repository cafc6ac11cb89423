import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { periodsOverlap } from '#modules/portfolio';
import { tenancyRecord } from './record.js';
import { bookedTenancies } from './status.js';
import { isBooked, type Tenancy } from './tenancy.js';

/**
 * The renewal or room change that continues a tenancy, unless this command deleted or cancelled it.
 */
export async function successorOf(work: UnitOfWork, id: string) {
  const stored = await bookedTenancies(work.db)
    .select('id')
    .where('renews_id', '=', id)
    .executeTakeFirst();

  const successor = stored && (await work.find(tenancyRecord, stored.id));
  return successor && isBooked(successor) ? successor : undefined;
}

/** The tenancy that this one continues, unless it has been deleted or cancelled. */
export async function predecessorOf(work: UnitOfWork, { state }: LoadedRecord<Tenancy>) {
  const earlier = state.renews_id ? await work.find(tenancyRecord, state.renews_id) : undefined;
  return earlier && isBooked(earlier) ? earlier : undefined;
}

/**
 * The error message if a tenancy overlaps its predecessor or successor, which would bill two rooms.
 */
export async function findOverlapInChain(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
): Promise<string | undefined> {
  const successor = await successorOf(work, tenancy.id);
  const ids = [tenancy.state.renews_id, tenancy.id, successor?.id].filter((id) => id != null);
  const chain = (await work.findAll(tenancyRecord, ids)).filter(isBooked);

  for (const [index, earlier] of chain.entries()) {
    const next = chain[index + 1];
    if (!next || !periodsOverlap(earlier.state, next.state)) continue;

    return `Tenancy ${displayIdOf(earlier)} must end before its continuation, ${displayIdOf(next)}, starts`;
  }
  return undefined;
}

export async function checkChainIsInOrder(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  field: string,
) {
  const conflict = await findOverlapInChain(work, tenancy);
  if (conflict) throw new Conflict(conflict, { [field]: conflict });
}
