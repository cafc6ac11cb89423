import { isDeepStrictEqual } from 'node:util';
import { formatDay } from '../../../../../common/calendar.js';
import { type Consequence, type Folded, type Work } from '../../../platform/index.js';
import { isStay, tenancyRecord, type Tenancy, type TenancyEvent } from '../../leasing/index.js';
import { changeHeld, typedAsHeld } from '../deposits/held.js';
import { differencesSoFar, rentChanged } from '../rent/schedule.js';
import { billedRent, postDifferences } from '../rent/tenancy-rent.js';
import { checkNotSettled, loadAccount } from './account.js';
import { cancelMoney, reinstateMoney } from './cancellation.js';
import { joinAccount, leaveAccount } from './chain.js';
import { rebalance } from './rebalance.js';

type EventTypes = TenancyEvent['type'][];

/** The events in which the deposit's fields were typed in, and did not follow from the books. */
const TYPING: EventTypes = ['TenancyOpened', 'TenancyCorrected', 'TenancyDepositLowered'];

const UNDOING_AN_END: EventTypes = ['TenancyNoticeUndone', 'TenancyMoveOutUndone'];

function hasNew(work: Work, { id }: Folded<Tenancy>, types: EventTypes): boolean {
  return work.decided.some(
    ({ record, event }) => record.id === id && types.some((type) => type === event.type),
  );
}

async function postHeldDeposit(work: Work, tenancy: Folded<Tenancy>, before?: Tenancy) {
  const held = typedAsHeld(tenancy.state);
  if (isDeepStrictEqual(held, typedAsHeld(before)) || !hasNew(work, tenancy, TYPING)) return;

  const account = await loadAccount(work, tenancy.id);
  if (!hasNew(work, tenancy, ['TenancyDepositLowered'])) {
    const reason = 'The deposit was corrected';
    return changeHeld(work, account, tenancy, held, { excess: 'correction', reason });
  }
  const reason = 'The deposit was lowered';
  await changeHeld(work, account, tenancy, held, { excess: 'owed_back', reason });
  await rebalance(work, tenancy.id);
}

async function restateRent(work: Work, tenancy: Folded<Tenancy>, before: Tenancy) {
  const account = await loadAccount(work, tenancy.id);
  const differences = differencesSoFar(tenancy.state, billedRent(account, tenancy.id));
  if (differences.length === 0) return;

  const { end_date } = tenancy.state;
  const onlyEndMoved = !rentChanged(before, { ...tenancy.state, end_date: before.end_date });
  const reason =
    onlyEndMoved && end_date
      ? `The tenancy ends on ${formatDay(end_date)}`
      : 'The rent or the dates were corrected';

  await postDifferences(work, account, tenancy, differences, reason);
  await rebalance(work, tenancy.id);
}

/** Keeps the books in step with a tenancy, whichever command made or changed it. */
export const tenancyConsequence: Consequence<Tenancy> = {
  type: tenancyRecord,

  async draw(work, tenancy, before) {
    const { renews_id, cancelled_on } = tenancy.state;
    if (tenancy.deleted) return before?.deleted ? undefined : leaveAccount(work, tenancy);
    if (cancelled_on) return before?.state.cancelled_on ? undefined : cancelMoney(work, tenancy);
    if (before?.state.cancelled_on) await reinstateMoney(work, tenancy);
    if (renews_id && !(before && isStay(before))) return joinAccount(work, tenancy, renews_id);
    if (hasNew(work, tenancy, UNDOING_AN_END)) checkNotSettled(await loadAccount(work, tenancy.id));

    await postHeldDeposit(work, tenancy, before?.state);
    if (before && rentChanged(before.state, tenancy.state)) {
      await restateRent(work, tenancy, before.state);
    }
  },
};
