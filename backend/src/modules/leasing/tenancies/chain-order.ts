import { Conflict, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { shareADay } from '../../portfolio/index.js';
import { tenancyRecord } from './projection.js';
import { isStay, type Tenancy } from './tenancy.js';

/** The tenancy that continues this one, by the tables, unless this command has taken it away. */
export async function successorOf(work: Work, id: string) {
  const stored = await work.db
    .selectFrom('tenancies')
    .select('id')
    .where('renews_id', '=', id)
    .where('system_deleted_at', 'is', null)
    .where('cancelled_on', 'is', null)
    .executeTakeFirst();

  const successor = stored && (await work.find(tenancyRecord, stored.id));
  return successor && isStay(successor) ? successor : undefined;
}

/** The tenancy that this one continues, unless it has been deleted or cancelled. */
export async function predecessorOf(work: Work, { state }: Folded<Tenancy>) {
  const earlier = state.renews_id ? await work.find(tenancyRecord, state.renews_id) : undefined;
  return earlier && isStay(earlier) ? earlier : undefined;
}

/** After a change of room, tenancies that shared a day would charge the tenants for both rooms. */
export async function overlapInChain(
  work: Work,
  tenancy: Folded<Tenancy>,
): Promise<string | undefined> {
  const successor = await successorOf(work, tenancy.id);
  const ids = [tenancy.state.renews_id, tenancy.id, successor?.id].filter((id) => id != null);
  const chain = (await work.findAll(tenancyRecord, ids)).filter(isStay);

  for (const [index, earlier] of chain.entries()) {
    const next = chain[index + 1];
    if (!next || !shareADay(earlier.state, next.state)) continue;

    return `Tenancy ${displayIdOf(earlier)} must end before its continuation, ${displayIdOf(next)}, starts`;
  }
  return undefined;
}

export async function checkChainIsInOrder(work: Work, tenancy: Folded<Tenancy>, field: string) {
  const clash = await overlapInChain(work, tenancy);
  if (clash) throw new Conflict(clash, { [field]: clash });
}
