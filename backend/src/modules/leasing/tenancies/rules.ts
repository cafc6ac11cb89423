import { formatDay, type Day } from '../../../../../common/calendar.js';
import {
  Conflict,
  displayIdOf,
  inTheWay,
  type DeletionRule,
  type Folded,
  type Work,
} from '../../../platform/index.js';
import { checkContactsAreLive, contactRecord, liveLinks } from '../../people/index.js';
import { overlapInChain, predecessorOf, successorOf } from './chain-order.js';
import { doubleLetting } from './double-letting.js';
import { redoSuccession, successionOf, undoOf } from './life/steps.js';
import { tenancyRecord } from './projection.js';
import { isStay, type Tenancy, type TenancyEvent } from './tenancy.js';

export function checkNotCancelled(tenancy: Folded<Tenancy>): void {
  if (tenancy.state.cancelled_on) {
    throw new Conflict(`Tenancy ${displayIdOf(tenancy)} has been cancelled`);
  }
}

/** A change of dates, a renewal or a restore must not house somebody who has been erased. */
export async function checkNoTenantIsErased(work: Work, tenancy: Folded<Tenancy>): Promise<void> {
  const isPast = (day?: Day | null) => day != null && day < work.today;
  if (isPast(tenancy.state.end_date) || tenancy.state.cancelled_on) return;

  const ids = liveLinks(tenancy.state.tenants)
    .filter((link) => link.main || !isPast(link.relationship_end_date))
    .map((link) => link.contact_id);
  const erased = (await work.findAll(contactRecord, ids)).find(({ state }) => state.erased);
  if (erased) {
    throw new Conflict(
      `Tenant ${displayIdOf(erased)} has been erased, and cannot be in a tenancy that has not ended`,
    );
  }
}

/** For a tenancy that was deleted or cancelled, and is back. It throws what `refusal` makes. */
export async function takeItsPlaceAgain(
  work: Work,
  tenancy: Folded<Tenancy>,
  refusal: (reason: string) => Conflict,
): Promise<void> {
  const { renews_id } = tenancy.state;
  const earlier = renews_id ? await work.find(tenancyRecord, renews_id) : undefined;
  if (earlier?.state.cancelled_on) throw refusal(`Tenancy ${displayIdOf(earlier)} is cancelled`);
  if (earlier?.state.moved_out) {
    throw refusal(`The tenants have moved out of Tenancy ${displayIdOf(earlier)}`);
  }

  const rival = renews_id && (await successorOf(work, renews_id));
  if (!rival) await redoSuccession(work, tenancy);

  const clash = (await doubleLetting(work, tenancy)) ?? (await overlapInChain(work, tenancy));
  if (clash) throw refusal(clash);
  if (rival) throw refusal(`Tenancy ${displayIdOf(rival)} has taken its place`);

  await checkNoTenantIsErased(work, tenancy);
}

/** Puts back the dates that a step replaced, unless the room has been let since. */
export async function undoStep(work: Work, tenancy: Folded<Tenancy>, undo: TenancyEvent) {
  const restored = work.record(tenancyRecord, tenancy.id, [undo]);
  const { end_date } = restored.state;
  if (!end_date || end_date === tenancy.state.end_date) return;

  const [name, until] = [`Tenancy ${displayIdOf(tenancy)}`, `until ${formatDay(end_date)} again`];
  const clash = await doubleLetting(work, restored);
  if (clash) throw new Conflict(`${name} cannot run ${until}. ${clash}`);

  await checkNoTenantIsErased(work, restored);
  work.warn(`${name} runs ${until}`);
}

export const tenancyDeletionRule: DeletionRule<Tenancy> = {
  type: tenancyRecord,

  async onDelete(work, tenancy) {
    const goesToo = ({ state }: Folded<Tenancy>) =>
      [state.room_id, state.property_id].some((id) => id === tenancy.deleted?.with);
    const earlier = await predecessorOf(work, tenancy);
    if (!earlier || goesToo(earlier) || tenancy.state.cancelled_on) return;

    const successor = await successorOf(work, tenancy.id);
    if (successor && !goesToo(successor)) return;

    const undo = await undoOf(work, earlier, successionOf(earlier, tenancy));
    if (undo) await undoStep(work, earlier, undo);
  },

  async onRestore(work, tenancy) {
    if (isStay(tenancy)) {
      await takeItsPlaceAgain(work, tenancy, (reason) => inTheWay(tenancy, reason));
    }
    await checkContactsAreLive(work, tenancy, tenancy.state.tenants);
  },
};
