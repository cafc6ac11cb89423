import { named } from '../../../../test/examples.js';

const PERIOD = { start_date: '2026-03-01', end_date: '2027-02-28' };

/** Takes and undoes each action on a tenancy, lowers a deposit, and cancels a booking. */
export default async function undoSteps({ admin }) {
  const property = await admin.create('properties', {
    property_code: 'ELM',
    property_name: 'Elm Lodge',
    property_type: 'Terraced',
    specs_total_cmr: 2,
    lease: { ...PERIOD, monthly_rent: 3000, bill_from: '2026-04-01' },
    landlords: [named('Hui Min', 'Teo')],
  });
  const addRoom = (room_number) =>
    admin.create('rooms', {
      property_id: property.id,
      room_type: 'CMR',
      room_condition: 'Good',
      room_number,
      vacant: true,
    });
  const [room, spare] = [await addRoom('01'), await addRoom('02')];
  const letRoom = ({ id }, person) =>
    admin.create('tenancies', {
      ...PERIOD,
      room_id: id,
      tenants: [person],
      monthly_rent: 1000,
      security_deposit: 1000,
      deposit_paid_date: '2026-02-20',
    });
  const act = ({ id }, action, body) => admin.create(`tenancies/${id}/${action}`, body);

  const tenancy = await letRoom(room, named('Marta', 'Silva'));
  await admin.correct(`tenancies/${tenancy.id}`, {
    security_deposit: 800,
    excess_deposit: 'owed_back',
  });
  await act(tenancy, 'refund', { date: '2026-03-18', amount: 150 });

  for (const [action, step, body] of [
    ['notice', 'notice', { notice_date: '2026-03-18', move_out_date: '2026-06-30' }],
    ['end', 'move_out', { move_out_date: '2026-03-19' }],
    ['renew', 'renewal', { end_date: '2028-02-29', monthly_rent: 1050 }],
    ['change-room', 'room_change', { room_id: spare.id, move_date: '2026-03-16' }],
  ]) {
    await act(await act(tenancy, action, body), 'undo', { step });
  }

  const booking = await letRoom(spare, named('Owen', 'Price'));
  await act(booking, 'cancel', { reason: 'Entered by mistake' });
  await act(booking, 'undo', { step: 'cancellation' });
  await act(booking, 'cancel', { reason: 'The job offer was withdrawn' });
}
