import { addDays } from '#common/calendar';
import { CreateEnquiry, enquiries, HoldRoom } from '#modules/enquiries';
import { CorrectRoom, CreateTenant, roomsOn, tenants } from '#modules/leasing';
import { commandOf } from '#platform/define';
import { times, type Entry } from './entry.js';

const SOURCES = ['Website', 'WhatsApp', 'Property portal', 'Referral'];

/** An enquiry for every second room, most of them lost, and applicants, some of them deleted. */
export async function enterEnquiries(entry: Entry, roomCount: number): Promise<void> {
  const { db, random, people, today } = entry;
  const ids = await entry.each(times(Math.ceil(roomCount / 2)), CreateEnquiry, () => {
    const { contact_first_name, contact_last_name, personal_email } = people.local();
    return {
      name: `${contact_first_name} ${contact_last_name}`,
      email: personal_email,
      source: random.pick(SOURCES),
      budget: random.between(10, 22) * 100,
      move_in_date: addDays(today, random.between(7, 60)),
    };
  });
  const takeShare = (share: number) => ids.splice(0, share * ids.length);
  await entry.each(takeShare(0.85), commandOf(enquiries, 'lose'), (id) => {
    return { id, lost_reason: 'Nothing within their budget' };
  });
  await entry.each(takeShare(0.3), commandOf(enquiries, 'scheduleViewing'), (id) => {
    return { id, viewing_date: addDays(today, random.between(0, 14)), viewing_time: '18:30' };
  });

  const vacant = await db
    .selectFrom(roomsOn(today).$castTo<{ id: string; availability: string }>().as('rooms'))
    .select('id')
    .where('availability', '=', 'Vacant')
    .execute();
  await entry.each(vacant, CorrectRoom, ({ id }) => ({ id, asking_rent: 1500 }));
  await entry.each(entry.some(20, vacant).slice(0, ids.length), HoldRoom, (room, index) => ({
    id: ids[index],
    room_id: room.id,
    hold_until: addDays(today, 30),
    fee: { date: today, amount: 300, payment_method: 'Cash' },
  }));

  const applicants = await entry.each(times(roomCount / 5), CreateTenant, () => ({
    ...people.tenant(today, today),
    applicant: true,
  }));
  await entry.each(entry.some(20, applicants), commandOf(tenants, 'softDelete'), (id) => ({ id }));
}
