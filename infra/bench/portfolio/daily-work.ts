import { addDays } from '#common/calendar';
import { PRIORITIES, TICKET_CATEGORIES } from '#common/operations';
import { generatePassword } from '#platform/auth';
import { commandOf } from '#platform/define';
import { idsOf } from '#platform/records';
import { AddStaff } from '#modules/administration';
import { maintenance, services, tasks, tickets } from '#modules/operations';
import { CreateVendor } from '#modules/people';
import { say } from '../../support/programs.js';
import { times, type Entry } from './entry.js';

const WORK_ORDERS_PER_PROPERTY = 25;
const PROPERTIES_PER_COLLEAGUE = 100;

const CLEANING = {
  title: 'Clean the common areas',
  category: 'cleaning',
  checklist: [{ title: 'Kitchen' }, { title: 'Bathrooms' }, { title: 'Floors and bins' }],
};

/**
 * Gives each property a weekly service, two tickets, a work order for one of them, a task, and past
 * cleanings up to 25 work orders. The administrator has a colleague's share of the work.
 */
export async function enterDailyWork(entry: Entry) {
  const { db, random, today, adminId } = entry;
  const properties = idsOf(
    await db.selectFrom('properties').select('id').orderBy('number').execute(),
  );

  const places = times(properties.length / PROPERTIES_PER_COLLEAGUE);
  const colleagues = await entry.each(places, AddStaff, (n) => ({
    name: `Colleague ${n + 1}`,
    email: `colleague${n + 1}@example.com`,
    role: 'operations',
    password: generatePassword(),
  }));
  const vendors = await entry.each(places, CreateVendor, (n) => ({
    contact_first_name: `Sample Services ${n + 1}`,
  }));
  const anybody = () => ({ assignee_id: random.pick([adminId, ...colleagues]) });
  const anybodyOrVendor = () =>
    random.percent(50) ? anybody() : { vendor_id: random.pick(vendors) };

  say('  Services and their visits');
  await entry.each(properties, commandOf(services, 'create'), (property_id, index) => ({
    ...CLEANING,
    property_id,
    every: 1,
    unit: 'week',
    first_date: addDays(today, index % 7),
    price: 65,
    ...anybodyOrVendor(),
  }));

  say('  Tickets and tasks');
  const twice = [...properties, ...properties];
  const logged = await entry.each(twice, commandOf(tickets, 'create'), (property_id) => {
    const category = random.pick(TICKET_CATEGORIES);
    const due_date = addDays(today, random.between(-5, 14));
    const owner = random.percent(90) && anybody();
    return {
      title: `A fault: ${category}`,
      property_id,
      category,
      priority: random.pick(PRIORITIES),
      due_date,
      ...owner,
    };
  });
  await entry.each(properties, commandOf(maintenance, 'create'), (property_id, index) => ({
    title: 'Find and mend the fault',
    property_id,
    ticket_id: logged[index],
    scheduled_date: addDays(today, random.between(-150, 7)),
    ...anybodyOrVendor(),
  }));
  await entry.each(properties, commandOf(tasks, 'create'), (entity_id) => ({
    title: 'Read the meters',
    entity_type: 'property',
    entity_id,
    due_date: addDays(today, random.between(-5, 30)),
    ...anybody(),
  }));
  const resolved = entry.some(80, logged);
  await entry.each(resolved, commandOf(tickets, 'resolve'), (id) => ({ id }));

  // A service makes no visits for days that have passed, so those are plain work orders.
  say('  Past work');
  const made = await db.selectFrom('maintenance').select('id').execute();
  const missing = Array.from({
    length: properties.length * WORK_ORDERS_PER_PROPERTY - made.length,
  });
  await entry.each(missing, commandOf(maintenance, 'create'), (_, index) => ({
    ...CLEANING,
    property_id: properties[index % properties.length],
    scheduled_date: addDays(today, -random.between(1, 154)),
    ...anybodyOrVendor(),
  }));

  const past = await db
    .selectFrom('maintenance')
    .select(['id', 'scheduled_date as completed_on'])
    .where('scheduled_date', '<', today)
    .orderBy('number')
    .execute();
  const done = entry.some(99, past);
  await entry.each(done, commandOf(maintenance, 'complete'), (order) => order);
}
