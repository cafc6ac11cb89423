import { formWith } from '../../../sample-files.js';
import { PAST_TENANCY } from './full-records.js';
import { named } from './portfolio.js';

/** A former tenant whose notes, documents, receipt and bank line each lose something. */
export async function eraseTenant(admin, papers, { rooms }) {
  const stay = (room, person) =>
    admin.create('tenancies', { ...PAST_TENANCY, room_id: room.id, tenants: [person] });

  const { id: tenancy_id } = await stay(rooms[1], named('Aoife', "O'Brien"));
  // His notes show that an erasure takes nobody else's.
  await stay(rooms[2], named('Cian', 'Walsh'));

  const [tenant] = await admin.list('tenants', { filter: { q: 'Aoife' } });
  papers.forget(await papers.file('tenant', tenant, 'ID Document'));
  await papers.file('tenant', tenant, 'Tenant TA');

  const receipt = { tenancy_id, date: '2026-03-19', amount: 20, reference: 'From Aoife' };
  const { id } = await admin.create('receipts', receipt);
  await admin.create(`receipts/${id}/void`, { reason: 'Not hers' });
  const statement = 'Date,Description,Amount\n2026-03-19,I-BANK 0012345678 AOIFE OBRIEN,20';
  await admin.create('bank-statements', formWith('Aoife.csv', statement, { bank_account: 'Main' }));

  await admin.create(`tenants/${tenant.id}/erase`);
}
