import { inDays } from './examples.js';

/* Steps for the tests of enquiries, holds and booking fees. */

export function enquiriesOf(service) {
  const act = (enquiry, action, body = {}) =>
    service.admin.post(`enquiries/${enquiry.id}/${action}`, body);
  const step = (enquiry, action, body = {}) =>
    service.admin.create(`enquiries/${enquiry.id}/${action}`, body);
  const log = (fields = {}) =>
    service.admin.create('enquiries', { name: 'Kavya Raman', ...fields });

  return {
    act,
    step,
    log,

    /** A new enquiry that holds a room for three days, from a move-in in ten. */
    async holding(room, hold = {}, fields = {}) {
      const usual = { room_id: room.id, move_in_date: inDays(10), hold_until: inDays(3) };
      return step(await log(fields), 'hold', { ...usual, ...hold });
    },

    feesOf: ({ id }) => service.admin.list('booking-fees', { filter: { enquiry_id: id } }),
  };
}
