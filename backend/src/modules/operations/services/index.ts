import type { Feature } from '#platform/define';
import { serviceChangeHandlers } from './change-handlers.js';
import { BulkCreateServices, MoveVisit, SkipVisit } from './commands.js';
import { ServiceDatesController } from './dates-controller.js';
import { MakeDueVisits, makeDueVisits, VisitScheduler } from './due-visits.js';
import { services } from './resource.js';
import { roomUpkeep } from './room-upkeep.js';

export { services };

/** Turns the dates of services into work orders, and keeps those in step with their service. */
export const serviceVisits: Feature = {
  controllers: [ServiceDatesController],
  providers: [makeDueVisits.handler],
  jobs: [VisitScheduler],
  changeHandlers: serviceChangeHandlers,
  extensions: [roomUpkeep],
  commandWording: [
    { command: BulkCreateServices, mainEvent: 'ServiceCreated' },
    { command: MakeDueVisits, mainEvent: 'WorkOrderCreated', action: 'scheduled' },
    { command: SkipVisit, mainEvent: 'WorkOrderCancelled', action: 'skipped' },
    { command: MoveVisit, mainEvent: 'WorkOrderCorrected', action: 'moved' },
  ],
};
