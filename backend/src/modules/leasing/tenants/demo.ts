import type { DemoContext } from '../../../demo/context.js';
import { CreateTenant } from './commands.js';

export default function planApplicants({ timeline, people }: DemoContext): void {
  for (const day of [timeline.daysAgo(4), timeline.daysAgo(2)]) {
    timeline.on(day, CreateTenant, () => ({
      ...people.tenant(day, timeline.daysAgo(-365)),
      applicant: true,
    }));
  }
}

export const order = 60;
