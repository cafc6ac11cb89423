import { daysBetween, formatDay, type Day } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { canMoveOut, hasTerms } from '../../leasing/tenancies/tenancy';
import { EXPIRY_NOTICE_DAYS } from '../../portfolio/lease-terms/period';

export const ACTION_LABELS = {
  receipt: 'Record Receipt',
  billNow: 'Bill Now',
  changeRent: 'Change Rent',
  invoice: 'New Invoice',
  renew: 'Renew',
  changeRoom: 'Change Room',
  notice: 'Give Notice',
  moveOut: 'Move Out',
  settle: 'Settle Deposit',
  refundCredit: 'Refund Credit',
  changeDeposit: 'Change Deposit',
  openingBalance: 'Enter Opening Balance',
  writeOff: 'Write Off',
  undoNotice: 'Undo Notice',
  undoMoveOut: 'Undo Move-Out',
  undoRenewal: 'Undo Renewal',
  undoRoomChange: 'Undo Room Change',
  undoCancellation: 'Undo Cancellation',
  cancel: 'Cancel Tenancy',
};

export type Action = keyof typeof ACTION_LABELS;

/** Facts about a tenancy that come from the other records of its account. */
export interface AccountContext {
  today: Day;
  isSettled: boolean;
  hasOpeningBalance: boolean;
  hasInvoicesToCome: boolean;
  /** It still waits for its first invoice. */
  isUnbilled: boolean;
  /** The tenancy that this one continues. */
  earlier?: Pick<Tenancy, 'room_id'>;
}

export interface Stage {
  /** Where the tenancy stands, in a sentence or two. */
  summary: string;
  next?: Action;
}

export function actionsFor(tenancy: Tenancy, context: AccountContext): Action[] {
  const { today, isSettled, hasOpeningBalance, hasInvoicesToCome, earlier } = context;
  const { end_date } = tenancy;
  const isCancelled = tenancy.status === 'cancelled';
  const isLatest = !tenancy.renewed_as_id && !isSettled && !isCancelled;
  const isOpen = isLatest && hasTerms(tenancy);
  const isStaying = isOpen && !tenancy.move_out_date;
  const isOver = tenancy.move_out_date !== null || (end_date !== null && end_date <= today);

  const applies: Record<Action, boolean> = {
    receipt: !isSettled || tenancy.account_balance > 0,
    billNow: hasTerms(tenancy) && !isCancelled && hasInvoicesToCome,
    changeRent: hasTerms(tenancy) && !isCancelled && !isSettled,
    invoice: true,
    renew: isStaying && end_date !== null,
    changeRoom: isStaying && tenancy.status !== 'ended',
    notice: isStaying && tenancy.status !== 'ended',
    moveOut: isOpen && canMoveOut(tenancy),
    settle: isOpen && isOver,
    refundCredit: tenancy.account_balance < 0,
    changeDeposit: isOpen && tenancy.money_posted,
    openingBalance:
      hasTerms(tenancy) && !isSettled && !isCancelled && !hasOpeningBalance && !tenancy.renews_id,
    writeOff: tenancy.account_balance > 0,
    undoNotice: isStaying && tenancy.termination_requested_date !== null,
    undoMoveOut: isOpen && !isStaying,
    undoRenewal: isStaying && earlier?.room_id === tenancy.room_id,
    undoRoomChange: isStaying && earlier !== undefined && earlier.room_id !== tenancy.room_id,
    undoCancellation: isCancelled,
    cancel: isLatest && !tenancy.move_out_date,
  };
  return (Object.keys(applies) as Action[]).filter((action) => applies[action]);
}

function cancelledStage(tenancy: Tenancy, day: Day): Stage {
  const { account_balance: balance, cancellation_reason: reason, renews_id } = tenancy;
  const summary = `It was cancelled on ${formatDay(day)}${reason ? ` (${reason})` : ''}.`;

  // The account continues with the earlier tenancy, whose rent will use any credit.
  if (renews_id || balance === 0) return { summary };
  return balance > 0
    ? { summary: `${summary} ${formatDollars(balance)} is still owed.`, next: 'receipt' }
    : { summary: `${summary} ${formatDollars(-balance)} is owed back.`, next: 'refundCredit' };
}

function settledStage(tenancy: Tenancy): Stage {
  const { account_balance: balance, deposit_refund_status, deposit_refund_amount } = tenancy;
  const settled = (rest: string) => `The deposit has been settled. ${rest}`;

  if (balance > 0) {
    return { summary: settled(`${formatDollars(balance)} is still owed.`), next: 'receipt' };
  }
  if (balance < 0) {
    const summary = settled(`${formatDollars(-balance)} has been credited since.`);
    return { summary, next: 'refundCredit' };
  }
  const refund = formatDollars(deposit_refund_amount ?? 0);
  const isDue = deposit_refund_status === 'Refund due';
  return { summary: settled(isDue ? `The refund of ${refund} is due.` : 'Nothing is owed.') };
}

/** A tenancy that is to come or is running, with no end in sight but that of its term. */
function runningStage(
  tenancy: Tenancy,
  { today, isUnbilled }: AccountContext,
  collect?: Action,
): Stage {
  const { status, start_date, end_date } = tenancy;
  const stage = (summary: string, next = collect): Stage =>
    isUnbilled
      ? { summary: `${summary} It has not been billed yet.`, next: 'billNow' }
      : { summary, next };

  if (status === 'upcoming') return stage(`It starts on ${formatDay(start_date)}.`);
  if (!end_date) return stage('It is rolling, and runs until notice is given.');
  return daysBetween(today, end_date) <= EXPIRY_NOTICE_DAYS
    ? stage(`It ends on ${formatDay(end_date)}, and has not been renewed.`, 'renew')
    : stage(`It runs until ${formatDay(end_date)}.`);
}

export function stageOf(tenancy: Tenancy, context: AccountContext): Stage {
  const { today, isSettled } = context;
  if (tenancy.cancelled_on) return cancelledStage(tenancy, tenancy.cancelled_on);
  if (!hasTerms(tenancy)) return { summary: 'It holds the room, and has no terms yet.' };

  const { status, end_date, termination_requested_date: noticeDate } = tenancy;
  const collect = tenancy.account_balance > 0 ? 'receipt' : undefined;
  if (!end_date) return runningStage(tenancy, context, collect);

  const end = formatDay(end_date);
  if (tenancy.renewed_as_id) {
    return { summary: `Another tenancy continues this one after ${end}.`, next: collect };
  }
  if (isSettled) return settledStage(tenancy);
  if (tenancy.move_out_date) {
    const verb = end_date > today ? 'move' : 'moved';
    return {
      summary: `The tenants ${verb} out on ${end}. The deposit is not settled yet.`,
      next: 'settle',
    };
  }
  if (noticeDate && status !== 'upcoming') {
    const summary = `Notice was given on ${formatDay(noticeDate)}, to move out on ${end}.`;
    return { summary, next: end_date > today ? (collect ?? 'moveOut') : 'moveOut' };
  }
  if (status === 'ended') {
    const summary = `It ended on ${end}. Renew it if the tenants have stayed.`;
    return {
      summary,
      next: tenancy.deposit_held > 0 || tenancy.account_balance < 0 ? 'settle' : collect,
    };
  }
  return runningStage(tenancy, context, collect);
}
