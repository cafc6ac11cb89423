import { addDays } from '#common/calendar';
import { commandOf } from '#platform/define';
import { Database } from '#platform/storage';
import { propertyLeases } from '#modules/portfolio';
import type { DemoContext, PlannedProperty } from '../../../demo/context.js';
import { PayStampDuty } from './stamp-duty.js';

/** The day after signing on which the portfolio's leases say that their duty was paid. */
const DUTY_PAID_AFTER_DAYS = 10;

function firstLeaseOf({ app }: DemoContext, { property }: PlannedProperty) {
  return app
    .get(Database)
    .selectFrom('property_leases')
    .select('id')
    .where('property_id', '=', property.id)
    .orderBy('start_date')
    .executeTakeFirstOrThrow();
}

/** An older lease brings its deposit into the books. A newer one pays its stamp duty in them. */
export default function planLeaseMoney(demo: DemoContext): void {
  const { timeline, dispatcher, billingStart } = demo;

  for (const planned of demo.properties) {
    const { leasedOn } = planned;
    const date = addDays(leasedOn, DUTY_PAID_AFTER_DAYS);
    const [day, command, input] =
      leasedOn < billingStart
        ? [billingStart, commandOf(propertyLeases, 'correct'), { deposit_paid_date: leasedOn }]
        : [date, PayStampDuty, { date }];

    timeline.plan(day, async (context) => {
      const lease = await firstLeaseOf(demo, planned);
      return (await dispatcher.dispatch(command, input, context, lease)).ids;
    });
  }
}
