import { addDays, type Day } from '#common/calendar';
import { commandOf } from '#platform/define';
import { Database } from '#platform/storage';
import type { DemoContext } from '../../../demo/context.js';
import { maintenance } from '../maintenance/index.js';
import { MakeDueVisits } from '../services/due-visits.js';
import { services } from '../services/resource.js';
import type { Team } from './team.js';

const ENTERED_DAYS_AGO = 22;

const checklistOf = (...titles: string[]) => titles.map((title) => ({ title }));

/** Every visit is done on its day, but for one of yesterday's. */
function workThrough({ timeline, dispatcher, app }: DemoContext, day: Day): void {
  timeline.plan(day, async (context) => {
    await dispatcher.dispatch(MakeDueVisits, {}, { ...context, actor: null });
    const visits = await app
      .get(Database)
      .selectFrom('maintenance')
      .select(['id', 'assignee_id', 'checklist'])
      .where('visit_date', '=', day)
      .orderBy('number')
      .execute();

    for (const { id, assignee_id, checklist } of visits.slice(
      day === timeline.daysAgo(1) ? 1 : 0,
    )) {
      const actor = assignee_id ? { id: assignee_id, role: 'field' as const } : context.actor;
      const send = (name: string, input: object) =>
        dispatcher.dispatch(commandOf(maintenance, name), input, { ...context, actor }, { id });

      for (const { title } of checklist ?? []) await send('tick', { title });
      await send('complete', {});
    }
    return [];
  });
}

export function planServices(demo: DemoContext, team: Team): void {
  const { timeline, properties } = demo;
  const entered = timeline.daysAgo(ENTERED_DAYS_AGO);
  const running = properties.filter(({ leasedOn }) => leasedOn < timeline.daysAgo(60));

  for (const [index, { property }] of running.entries()) {
    const add = (service: () => object) =>
      timeline.on(entered, commandOf(services, 'create'), () => {
        return { property_id: property.id, ...service() };
      });

    add(() => ({
      title: 'Clean the common areas',
      category: 'cleaning',
      every: 1,
      unit: 'week',
      first_date: addDays(entered, 1 + (index % 7)),
      scheduled_time: ['09:00', '11:30', '14:30'][Math.floor(index / 7) % 3],
      checklist: checklistOf('Kitchen', 'Bathrooms', 'Floors and bins'),
      ...(index % 2 === 0
        ? { assignee_id: team.cleaner.id }
        : { vendor_id: demo.vendorOf('Cleaning').id, price: 65 }),
    }));
    add(() => ({
      title: 'Service the air-conditioners',
      category: 'aircon',
      every: 3,
      unit: 'month',
      first_date: addDays(entered, 3 + index * 5),
      scheduled_time: '10:00',
      vendor_id: demo.vendorOf('Air-conditioning').id,
      price: 180,
    }));
  }

  for (let daysAgo = ENTERED_DAYS_AGO - 1; daysAgo > 0; daysAgo--) {
    workThrough(demo, timeline.daysAgo(daysAgo));
  }
}
