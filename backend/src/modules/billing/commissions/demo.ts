import { addDays } from '#common/calendar';
import type { DemoContext } from '../../../demo/context.js';
import { commandOf } from '#platform/define';
import { commissions } from './index.js';

const PENDING = 3;
const JUST_APPROVED = 2;

/** Agents bring one new tenancy in five, for half a month's rent. The latest are not paid yet. */
export default function planCommissions(demo: DemoContext): void {
  const { timeline, random, billingStart, tenancies, agents } = demo;
  const recently = timeline.daysAgo(2);
  const latestFirst = tenancies
    .filter((one) => !one.isRenewal && one.bookedOn >= billingStart && one.bookedOn < recently)
    .sort((a, b) => b.bookedOn.localeCompare(a.bookedOn))
    .filter((_, index) => index % 5 === 0);

  for (const [index, { tenancy, rent, bookedOn: date }] of latestFirst.entries()) {
    const agent = random.pick(agents);
    const commission = timeline.on(date, commandOf(commissions, 'create'), () => {
      return { tenancy_id: tenancy.id, agent_id: agent.id, date, amount: rent / 2 };
    });
    if (index < PENDING) continue;

    const approvedOn = index < PENDING + JUST_APPROVED ? recently : addDays(date, 3);
    timeline.on(approvedOn, commandOf(commissions, 'approve'), () => ({}), commission);
  }
}

export const order = 30;
