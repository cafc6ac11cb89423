import type { DemoContext } from '../../demo/context.js';
import type { PlannedRecord } from '../../demo/timeline.js';
import { CreateComment } from './commands.js';

export default function planComments({
  timeline,
  properties,
  tenancies,
  today,
}: DemoContext): void {
  function comment(
    daysAgo: number,
    entity_type: string,
    on: PlannedRecord | undefined,
    text: string,
  ) {
    if (!on) return;
    timeline.on(timeline.daysAgo(daysAgo), CreateComment, () => ({
      entity_type,
      entity_id: on.id,
      text,
    }));
  }

  const property = properties[0]?.property;
  comment(9, 'property', property, 'The lifts are being upgraded until the end of next month.');
  comment(
    3,
    'property',
    property,
    'Moves need a booking with the management office.\nAsk for the service lift.',
  );

  const current = tenancies.filter(
    ({ start_date, end_date }) => start_date < timeline.daysAgo(30) && end_date > today,
  );
  const overdue = current.find(({ stopsPayingOn }) => stopsPayingOn)?.tenancy;
  comment(6, 'tenancy', overdue, 'Called about the overdue rent. No answer, so I left a message.');
  comment(2, 'tenancy', overdue, 'Called back, and promised to pay half by Friday.');
  comment(4, 'tenancy', current[0]?.tenancy, 'Would like to renew if the rent stays the same.');
}
