import type { Feature } from '#platform/define';
import { agendaFeature } from './agenda/index.js';
import { costingFeatures } from './costing/index.js';
import { erasureFeature } from './erasure/index.js';
import { inspectionFeatures } from './inspections/index.js';
import { fitOutFeature } from './maintenance/fit-out.js';
import { maintenance } from './maintenance/index.js';
import { services, serviceVisits } from './services/index.js';
import { tasks } from './tasks/index.js';
import { tickets } from './tickets/index.js';

export { calendarSources } from './agenda/calendar.js';
export { inspectionPdf } from './inspections/pdf.js';
export { inspections } from './inspections/resources.js';
export { taskRecord } from './records/task.js';
export { TicketFields, ticketRecord, type Ticket } from './records/ticket.js';
export { maintenance, services, tasks, tickets };

/** The day's work: what is reported, the jobs that follow, and who does them. */
/**
 * Costing a work order enters its bill and invoice through billing's own operations, in one commit.
 *
 * - A service's visit is a work order. The scheduler's only state is a unique index on service and
 *   date, which covers cancelled and deleted visits too.
 * - The agenda is not stored. One query ranks the ids of all open work, and only the rows shown are
 *   read.
 */
export const operations: Feature[] = [
  tickets,
  maintenance,
  fitOutFeature,
  ...costingFeatures,
  services,
  serviceVisits,
  tasks,
  ...inspectionFeatures,
  agendaFeature,
  erasureFeature,
];
