import type { DemoContext } from '../../../demo/context.js';
import { TickMoveInStep } from './index.js';

export default function planKeys({ timeline, tenancies }: DemoContext): void {
  for (const { tenancy, isRenewal, start_date } of tenancies) {
    if (isRenewal || start_date < timeline.daysAgo(30)) continue;
    timeline.on(start_date, TickMoveInStep, () => ({ step: 'keys' }), tenancy);
  }
}
