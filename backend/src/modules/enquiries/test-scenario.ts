import { CASH_ACCOUNT_ID } from '#common/banking';
import { bankOf } from '../../../test/bank.js';
import { homeWithRooms, inDays } from '../../../test/examples.js';

const MISTAKE = { reason: 'A mistake' };

/** One enquiry is won and one lost and erased, with booking fees that end in every way. */
export default async function fillRoom({ admin }) {
  const period = { start_date: '2016-01-01', end_date: '2016-12-31' };
  const { room } = await homeWithRooms(admin, ['CMR'], {
    lease: { ...period, monthly_rent: 3000, bill_from: '2016-12-31' },
  });
  const stay = { room_id: room.id, move_in_date: '2016-03-01', move_out_date: '2016-08-31' };
  const act = ({ id }, action, body = {}) => admin.create(`enquiries/${id}/${action}`, body);
  const onFee = ({ id }, action, body = {}) => admin.create(`booking-fees/${id}/${action}`, body);
  const receive = ({ id }, amount) =>
    admin.create('booking-fees', { enquiry_id: id, date: '2026-03-17', amount });

  const lost = await admin.create('enquiries', {
    name: 'Ingrid Solberg',
    phone: '8000 0741',
    ...stay,
  });
  await act(lost, 'schedule-viewing', { viewing_date: '2016-02-10', viewing_time: '18:30' });
  await act(lost, 'cancel-viewing');
  await act(lost, 'hold', { hold_until: inDays(3) });
  const forfeited = await receive(lost, 211);
  await act(lost, 'release');
  await act(lost, 'lose', { lost_reason: 'Took a room nearer to work' });
  await onFee(forfeited, 'refund', { date: '2026-03-18', amount: 150 });
  await onFee(forfeited, 'reopen', MISTAKE);
  await onFee(forfeited, 'forfeit', { date: '2026-03-18' });
  await act(lost, 'erase');

  const won = await admin.create('enquiries', { name: 'Kavya Raman', source: 'Referral', ...stay });
  await admin.correct(`enquiries/${won.id}`, { partner_name: 'Arjun Raman', budget: 1300 });
  await act(won, 'lose', { lost_reason: 'No answer' });
  await act(won, 'reopen');
  await act(won, 'hold', { hold_until: inDays(3), agreed_rent: 1250 });

  const mistyped = await receive(won, 3130);
  await onFee(mistyped, 'change-account', { bank_account_id: CASH_ACCOUNT_ID });
  await onFee(mistyped, 'void', MISTAKE);

  const fee = await receive(won, 313);
  const bank = bankOf({ admin });
  const { lines } = await bank.imported([['2026-03-19', 'Transfer returned', -313]]);
  await admin.create(`bank-lines/${lines[0].id}/match`, {
    parts: [{ booking_fee_id: fee.id, is_return: true }],
  });
  await admin.create(`bank-lines/${lines[0].id}/unmatch`);
  await act(won, 'win', { start_date: '2016-03-01', end_date: '2016-08-31', monthly_rent: 1250 });

  await admin.create('enquiries', { name: 'Daniel Okafor', email: 'daniel@example.com' });
}
