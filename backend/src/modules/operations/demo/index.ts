import type { DemoContext } from '../../../demo/context.js';
import { planServices } from './services.js';
import { planTasks } from './tasks.js';
import { planTeam } from './team.js';
import { planTickets } from './tickets.js';

/** Three weeks of visits, and a week of tickets and tasks. */
export default function planOperations(demo: DemoContext): void {
  const team = planTeam(demo);
  planServices(demo, team);
  planTickets(demo, team);
  planTasks(demo, team);
}
