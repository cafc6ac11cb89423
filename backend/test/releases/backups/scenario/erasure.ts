import { named } from '../../../examples.js';
import { formWith } from '../../../sample-files.js';

/** The terms of a tenancy that ended before billing started. */
const PAST_TENANCY = {
  start_date: '2025-07-01',
  end_date: '2025-10-31',
  monthly_rent: 1100,
  bill_from: '2025-11-01',
  security_deposit: 1100,
  deposit_refund_amount: 1050,
  deposit_refund_date: '2025-11-07',
  deposit_refund_status: 'Refunded',
  deposit_refund_notes: 'Less cleaning',
  termination_requested_date: '2025-09-28',
  termination_approved_date: '2025-09-30',
  termination_notes: 'Went home to Cork',
};

/** Erases a former tenant, who is named in notes, documents, comments, work, a receipt, a bank line and a message. */
export async function eraseTenant({ admin, uploads, records: { rooms } }) {
  const stay = (room, person) =>
    admin.create('tenancies', { ...PAST_TENANCY, room_id: room.id, tenants: [person] });

  const { id: tenancy_id } = await stay(rooms[1], named('Aoife', "O'Brien"));
  // This tenancy shows that the erasure leaves other people's notes alone.
  await stay(rooms[2], named('Cian', 'Walsh'));

  const [tenant] = await admin.list('tenants', { filter: { q: 'Aoife' } });
  uploads.forget(await uploads.uploadAndWait('tenant', tenant, 'ID Document'));
  await uploads.uploadAndWait('tenant', tenant, 'Tenant TA');

  const text = "Aoife O'Brien left a fan behind";
  await admin.create('comments', { entity_type: 'tenant', entity_id: tenant.id, text });
  await admin.create('comments', { entity_type: 'room', entity_id: rooms[1].id, text });

  const at = { title: text, property_id: rooms[1].property_id };
  const ticket = await admin.create('tickets', { ...at, tenancy_id });
  const order = await admin.create('maintenance', { ...at, ticket_id: ticket.id });
  const task = await admin.create('tasks', { title: text });
  const moveOut = await admin.create('inspections', { tenancy_id, kind: 'move_out', notes: text });
  for (const step of [
    `inspections/${moveOut.id}/check-rest`,
    `inspections/${moveOut.id}/complete`,
    `tickets/${ticket.id}/resolve`,
    `maintenance/${order.id}/complete`,
    `tasks/${task.id}/complete`,
  ]) {
    await admin.create(step);
  }

  const receipt = { tenancy_id, date: '2026-03-19', amount: 20, reference: 'From Aoife' };
  const { id } = await admin.create('receipts', receipt);
  await admin.create(`receipts/${id}/void`, { reason: 'Not hers' });
  const statement = 'Date,Description,Amount\n2026-03-19,I-BANK 0012345678 AOIFE OBRIEN,20';
  await admin.create('bank-statements', formWith('Aoife.csv', statement, { bank_account: 'Main' }));

  await admin.create('messages/opened', { kind: 'statement', entity_id: tenancy_id });
  await admin.create(`tenants/${tenant.id}/erase`);
}
