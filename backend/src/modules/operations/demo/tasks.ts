import { commandOf } from '#platform/define';
import type { DemoContext } from '../../../demo/context.js';
import type { PlannedRecord } from '../../../demo/timeline.js';
import { tasks } from '../tasks/index.js';
import type { Team } from './team.js';

export function planTasks({ timeline, properties, tenancies, today }: DemoContext, team: Team) {
  function add(
    title: string,
    dueIn: number,
    owner?: PlannedRecord,
    about?: [string, PlannedRecord?],
  ) {
    const [entity_type, subject] = about ?? [];
    return timeline.on(timeline.daysAgo(4), commandOf(tasks, 'create'), () => ({
      title,
      due_date: timeline.daysAgo(-dueIn),
      assignee_id: owner?.id,
      ...(subject && { entity_type, entity_id: subject.id }),
    }));
  }

  const current = tenancies.filter(
    ({ start_date, end_date }) => start_date < timeline.daysAgo(30) && end_date > today,
  );
  const inArrears = current.find(({ stopsPayingOn }) => stopsPayingOn)?.tenancy;
  const [first, second, third] = properties.map(({ property }) => property);

  add('Agree a payment plan', -1, team.visitor, ['tenancy', inArrears]);
  add('Sign the fire insurance renewal', 0, team.visitor);
  add('Send a renewal offer', 3, team.visitor, ['tenancy', current[0]?.tenancy]);
  add('Book the service lift for the weekend', 1, team.manager, ['property', first]);
  add('Cut two spare gate keys', 0, team.handyman, ['property', second]);
  add('Read the water meter', 4, undefined, ['property', third]);

  const done = add('Order bin bags and light bulbs', -2, team.manager);
  timeline.on(timeline.daysAgo(2), commandOf(tasks, 'complete'), () => ({}), done);
}
