import { commandOf } from '#platform/define';
import { CreateComment } from '#modules/comments';
import { tickets } from '#modules/operations';
import type { DemoContext } from '../../demo/context.js';

const REPORTS = [
  {
    title: 'The window does not close fully',
    category: 'other',
    description: 'Rain comes in at the bottom corner.',
    reply:
      'Thank you for telling us. Our handyman can come on a weekday morning. Which day suits you?',
  },
  {
    title: 'The wardrobe door has come loose',
    category: 'furniture',
    description: 'The top hinge has lost a screw.',
    reply: 'We have a new hinge, and will fit it this week.',
  },
];

/** The demo opens the portal of a tenant in arrears, so those have a report to read. */
export default function planReports({
  timeline,
  properties,
  dispatcher,
  today,
}: DemoContext): void {
  const inArrears = properties.flatMap(({ property, tenancies }) =>
    tenancies
      .filter(
        ({ stopsPayingOn, start_date, end_date }) =>
          stopsPayingOn && start_date < timeline.daysAgo(7) && end_date >= today,
      )
      .map((planned) => ({ ...planned, property })),
  );

  for (const [index, { property, tenancy, tenants }] of inArrears.entries()) {
    const { reply, ...report } = REPORTS[index % REPORTS.length] ?? {};
    const ticket = timeline.plan(timeline.daysAgo(3), async ({ backdatedTo }) => {
      const input = { ...report, property_id: property.id, tenancy_id: tenancy.id };
      const byTenant = { actor: null, tenantId: tenants[0]?.id, backdatedTo };
      return (await dispatcher.dispatch(commandOf(tickets, 'create'), input, byTenant)).ids;
    });
    timeline.on(timeline.daysAgo(2), CreateComment, () => ({
      entity_type: 'ticket',
      entity_id: ticket.id,
      text: reply,
      visible_to_tenant: true,
    }));
  }
}
