import fc from 'fast-check';
import { aRoom, inDays } from '../examples.js';
import { act, index, isLive, step, stepOn, withStatus } from './company-actions.js';
import { link, sendBack } from './line-actions.js';
import { day, dollars } from './money-actions.js';
import { total } from './read-books.js';

/* Random booking fees and what becomes of them. */

const STAY = { start_date: '2026-06-01', end_date: '2026-08-31', monthly_rent: 100 };
const isHeld = withStatus('held');

/** In a room of its own, so that no tenancy is in its way. */
const hold = step(
  'hold with a fee',
  [day, dollars(400), index],
  async (company, date, amount, at) => {
    const { admin, banks } = company;
    const room = await admin.create('rooms', aRoom(company.all('properties')[0]));
    const { id } = await admin.create('enquiries', { name: 'Kavya Raman', room_id: room.id });
    const fee = { date, amount, bank_account_id: banks[at % 2].id };
    return company.post(`enquiries/${id}/hold`, {
      move_in_date: STAY.start_date,
      hold_until: inDays(5),
      fee,
    });
  },
);

const refund = act(
  'refund',
  'booking-fees',
  isHeld,
  [fc.integer({ min: 1, max: 2 })],
  (_, fee, parts) => ({
    date: fee.date,
    amount: Math.ceil((100 * fee.amount) / parts - 0.001) / 100,
  }),
);
const forfeit = act('forfeit', 'booking-fees', isHeld, [], (_, { date }) => ({ date }));
const reopen = act('reopen', 'booking-fees', withStatus('credited', 'refunded', 'forfeited'));
const win = stepOn('win', 'enquiries', isHeld, [], (company, { id }) =>
  company.post(`enquiries/${id}/win`, STAY),
);

export const BOOKING_STEPS = [
  [hold, refund, reopen, forfeit, act('void', 'booking-fees', isLive)],
  [hold, link('booking-fees'), win, sendBack('booking-fees')],
];

export function expectHeldFeesToAgree({ tables: { journal, booking_fees } }) {
  const posted = journal.filter(({ account }) => account === 'booking_fees_held');
  expect(0 - total(posted, 'amount')).toBe(total(booking_fees.filter(isHeld), 'amount'));
}
