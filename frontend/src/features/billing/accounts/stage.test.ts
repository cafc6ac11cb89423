import type { TenancyWithTerms } from '../../leasing/tenancies/tenancy';
import { actionsFor, stageOf } from './stage';

const RUNNING = {
  status: 'active',
  start_date: '2026-01-01',
  end_date: '2026-12-31',
  monthly_rent: 1200,
  account_balance: 0,
  room_id: 'room',
  cancelled_on: null,
  deposit_held: 1200,
  money_posted: true,
  move_out_date: null,
  renews_id: null,
  renewed_as_id: null,
  termination_requested_date: null,
};
const MOVED_OUT = { status: 'ended', end_date: '2026-04-10', move_out_date: '2026-04-10' };
const ROLLING = { end_date: null, rolling: true };
const CONTEXT = {
  today: '2026-06-15',
  hasOpeningBalance: true,
  hasInvoicesToCome: false,
  isUnbilled: false,
};
const CANCELLED = { status: 'cancelled', cancelled_on: '2026-01-02' };

function offered(changes: object, isSettled = false, earlier?: { room_id: string }) {
  const tenancy = { ...RUNNING, ...changes } as TenancyWithTerms;
  const context = { ...CONTEXT, isSettled, earlier };
  return { next: stageOf(tenancy, context).next, all: actionsFor(tenancy, context) };
}

describe('the next step of a tenancy', () => {
  it.each([
    ['is paid up', {}, false, undefined],
    ['owes', { account_balance: 74 }, false, 'receipt'],
    ['is rolling', ROLLING, false, undefined],
    ['is rolling and owes', { ...ROLLING, account_balance: 74 }, false, 'receipt'],
    ['ends in 60 days', { end_date: '2026-08-14' }, false, 'renew'],
    ['ends in 61 days', { end_date: '2026-08-15' }, false, undefined],
    ['is under notice', { termination_requested_date: '2026-06-01' }, false, 'moveOut'],
    ['has moved out', MOVED_OUT, false, 'settle'],
    ['ran out with a deposit held', { ...MOVED_OUT, move_out_date: null }, false, 'settle'],
    ['is settled and owes', { ...MOVED_OUT, account_balance: 300 }, true, 'receipt'],
    ['is settled and in credit', { ...MOVED_OUT, account_balance: -20 }, true, 'refundCredit'],
    ['is cancelled and in credit', { ...CANCELLED, account_balance: -20 }, false, 'refundCredit'],
  ])('is available for one that %s', (_, changes, isSettled, expected) => {
    const { next, all } = offered(changes, isSettled);

    expect(next).toBe(expected);
    if (next) expect(all).toContain(next);
  });

  it.each([{}, ROLLING, { status: 'upcoming' }])(
    'is Bill Now until it is billed: %j',
    (changes) => {
      const tenancy = { ...RUNNING, ...changes } as TenancyWithTerms;
      const context = { ...CONTEXT, isSettled: false, hasInvoicesToCome: true, isUnbilled: true };

      expect(stageOf(tenancy, context).next).toBe('billNow');
      expect(actionsFor(tenancy, context)).toContain('billNow');
    },
  );
});

describe('the actions of a tenancy', () => {
  it('leave out settling while it runs', () => {
    expect(offered({}).all).toEqual([
      'receipt',
      'changeRent',
      'invoice',
      'renew',
      'changeRoom',
      'notice',
      'moveOut',
      'changeDeposit',
      'cancel',
    ]);
  });

  it('leave out only renewing while it is rolling', () => {
    expect(offered(ROLLING).all).toEqual(offered({}).all.filter((action) => action !== 'renew'));
  });

  it('pass to its renewal, but for those about its rent and the account’s debts', () => {
    expect(offered({ renewed_as_id: 'next', account_balance: 74 }).all).toEqual([
      'receipt',
      'changeRent',
      'invoice',
      'writeOff',
    ]);
  });

  it.each([
    ['undoNotice', { termination_requested_date: '2026-06-01' }, undefined],
    ['undoMoveOut', { ...MOVED_OUT, termination_requested_date: '2026-03-01' }, undefined],
    ['undoRenewal', {}, { room_id: 'room' }],
    ['undoRoomChange', {}, { room_id: 'another' }],
    ['undoCancellation', CANCELLED, { room_id: 'room' }],
  ])('offer %s alone for the last step', (action, changes, earlier) => {
    const { all } = offered(changes, false, earlier);
    expect(all.filter((one) => one.startsWith('undo'))).toEqual([action]);
  });

  it('are reduced to a late charge once it is settled', () => {
    expect(offered(MOVED_OUT, true).all).toEqual(['invoice']);
  });
});
