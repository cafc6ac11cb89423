import { addDays } from '#common/calendar';
import { commandOf } from '#platform/define';
import { Database } from '#platform/storage';
import { roomsOn } from '#modules/leasing';
import type { DemoContext } from '../../demo/context.js';
import type { PlannedRecord } from '../../demo/timeline.js';
import { HoldRoom } from './enquiries/hold.js';
import { CreateEnquiry, enquiries } from './enquiries/resource.js';

const ENQUIRIES = [
  { source: 'Website', budget: 1400, notes: 'Starts a new job in the CBD. Prefers a quiet flat' },
  { source: 'WhatsApp', budget: 1250, notes: 'Exchange student, for two terms' },
  { source: 'Property portal', budget: 2200, notes: 'A couple. Would like their own bathroom' },
  { source: 'Referral', budget: 1600 },
  { source: 'Agent', budget: 1900 },
  { source: 'Social media', budget: 900 },
] as const;

/** A board with a card in each open column, and one that was lost. */
export default function planEnquiries(demo: DemoContext): void {
  const { timeline, today, people, dispatcher } = demo;
  const yesterday = timeline.daysAgo(1);
  const step = (name: string, enquiry: PlannedRecord | undefined, input: object) =>
    timeline.on(yesterday, commandOf(enquiries, name), () => input, enquiry);

  const [, , viewer, laterViewer, holder, lost] = ENQUIRIES.map((details, index) => {
    const { contact_first_name, contact_last_name, personal_email, personal_phone } =
      people.local();
    return timeline.on(timeline.daysAgo(index + 1), CreateEnquiry, () => ({
      ...details,
      name: `${contact_first_name} ${contact_last_name}`,
      email: personal_email,
      phone: personal_phone,
      move_in_date: addDays(today, 30 - 3 * index),
    }));
  });
  step('scheduleViewing', viewer, { viewing_date: today, viewing_time: '18:30' });
  step('scheduleViewing', laterViewer, { viewing_date: addDays(today, 2), viewing_time: '11:00' });
  step('lose', lost, { lost_reason: 'Nothing within their budget' });

  timeline.plan(yesterday, async (context) => {
    const room = await demo.app
      .get(Database)
      .selectFrom(roomsOn(today).$castTo<{ id: string; availability: string }>().as('free'))
      .select('id')
      .where('availability', '=', 'Vacant')
      .orderBy('id')
      .executeTakeFirst();
    if (!room || !holder) return [];

    const fee = { date: yesterday, amount: 300, payment_method: 'Cash' };
    const hold = { room_id: room.id, hold_until: addDays(today, 4), fee };
    return (await dispatcher.dispatch(HoldRoom, hold, context, { id: holder.id })).ids;
  });
}
