import { isDeepStrictEqual } from 'node:util';
import { formatDay } from '#common/calendar';
import { periodStartDay } from '#common/rent-periods';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { isBooked, tenancyRecord, type Tenancy, type TenancyEvent } from '#modules/leasing';
import { changeOpeningDeposit, enteredOpeningDeposit } from '../deposits/opening-deposit.js';
import { checkNotSettled, loadAccount } from '../receivables/account.js';
import { rebalance } from '../receivables/rebalance.js';
import { billedRent } from '../rent/load-terms.js';
import {
  changedTerms,
  differencesInBilledMonths,
  RENT_CHANGE_REASON,
  rentChanged,
} from '../rent/schedule.js';
import { restateAccount } from '../rent/tenancy-rent.js';
import { postCancellation, reverseCancellation } from './cancellation.js';
import { joinAccount, leaveAccount } from './renewals.js';

type EventTypes = TenancyEvent['type'][];

/** The events in which staff entered the deposit fields, as opposed to billing deriving them. */
const DEPOSIT_ENTRY_EVENTS: EventTypes = [
  'TenancyOpened',
  'TenancyCorrected',
  'TenancyDepositLowered',
];

const END_UNDONE_EVENTS: EventTypes = ['TenancyNoticeUndone', 'TenancyMoveOutUndone'];

function hasNewEvent(work: UnitOfWork, { id }: LoadedRecord<Tenancy>, types: EventTypes): boolean {
  return work.decided.some(
    ({ record, event }) => record.id === id && types.some((type) => type === event.type),
  );
}

async function postOpeningDeposit(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  before?: Tenancy,
) {
  const held = enteredOpeningDeposit(tenancy.state);
  if (
    isDeepStrictEqual(held, enteredOpeningDeposit(before)) ||
    !hasNewEvent(work, tenancy, DEPOSIT_ENTRY_EVENTS)
  )
    return;

  const account = await loadAccount(work, tenancy.id);
  if (!hasNewEvent(work, tenancy, ['TenancyDepositLowered'])) {
    const reason = 'The deposit was corrected';
    return changeOpeningDeposit(work, account, tenancy, held, { excess: 'correction', reason });
  }
  const reason = 'The deposit was lowered';
  await changeOpeningDeposit(work, account, tenancy, held, { excess: 'owed_back', reason });
  await rebalance(work, tenancy.id);
}

function reasonFor(before: Tenancy, after: Tenancy): string {
  const changed = changedTerms(before, after).join();
  if (changed === 'rent_changes') return RENT_CHANGE_REASON;

  return changed === 'end_date' && after.end_date
    ? `The tenancy ends on ${formatDay(after.end_date)}`
    : 'The rent or the dates were corrected';
}

async function restateRent(
  work: UnitOfWork,
  { id, state }: LoadedRecord<Tenancy>,
  before: Tenancy,
) {
  const billed = billedRent(await loadAccount(work, id), id);
  if (billed.size > 0 && periodStartDay(before) !== periodStartDay(state)) {
    work.warn('The invoices that are issued keep their wording and their due dates');
  }

  const differences = differencesInBilledMonths(state, billed);
  const isNewlyAgreed = changedTerms(before, state).some(
    (name) => name === 'rent_changes' || name === 'billing_cycle',
  );
  await restateAccount(work, {
    tenancyId: id,
    differences,
    isNewlyAgreed,
    reason: reasonFor(before, state),
  });
}

/** Posts whatever follows from a change to a tenancy, whichever command made the change. */
export const tenancyChangeHandler: ChangeHandler<Tenancy> = {
  type: tenancyRecord,

  async onChange(work, tenancy, before) {
    const { renews_id, cancelled_on } = tenancy.state;
    if (tenancy.deleted) return before?.deleted ? undefined : leaveAccount(work, tenancy);
    if (cancelled_on)
      return before?.state.cancelled_on ? undefined : postCancellation(work, tenancy);
    if (before?.state.cancelled_on) await reverseCancellation(work, tenancy);
    if (renews_id && !(before && isBooked(before))) return joinAccount(work, tenancy, renews_id);
    if (hasNewEvent(work, tenancy, END_UNDONE_EVENTS))
      checkNotSettled(await loadAccount(work, tenancy.id));

    await postOpeningDeposit(work, tenancy, before?.state);
    if (before && rentChanged(before.state, tenancy.state)) {
      await restateRent(work, tenancy, before.state);
    }
  },
};
