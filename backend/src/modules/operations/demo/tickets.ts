import { addDays, type Day } from '#common/calendar';
import type { PhotoStage } from '#common/documents';
import { commandOf } from '#platform/define';
import { CreateComment } from '#modules/comments';
import type { DemoContext } from '../../../demo/context.js';
import type { PlannedRecord } from '../../../demo/timeline.js';
import { CostWorkOrder } from '../costing/plan.js';
import { maintenance } from '../maintenance/index.js';
import { tickets } from '../tickets/index.js';
import { drawPicture, type PictureName } from '../../../demo/pictures.js';
import type { Team } from './team.js';
import { TICKETS, type TicketData } from './ticket-data.js';

interface PlannedTicket extends TicketData {
  record: PlannedRecord;
  property: PlannedRecord;
  day: Day;
}

/** A photo with a stage is on a work order, and one without it is on a ticket. */
function addPhoto(
  demo: DemoContext,
  day: Day,
  on: PlannedRecord,
  picture?: PictureName,
  stage?: PhotoStage,
) {
  if (!picture) return;
  demo.upload(day, on, {
    entity_type: stage ? 'work-order' : 'ticket',
    document_type: 'Photo',
    photo_stage: stage,
    file_name: `${picture}.jpg`,
    draw: () => drawPicture(picture, stage === 'after'),
  });
}

function planJob(demo: DemoContext, team: Team, ticket: PlannedTicket): void {
  const { timeline } = demo;
  const { job, record, property, day, picture } = ticket;
  if (!job) return;

  const date = addDays(day, job.after);
  const order = timeline.on(day, commandOf(maintenance, 'create'), () => ({
    title: job.title,
    property_id: property.id,
    ticket_id: record.id,
    scheduled_date: date,
    scheduled_time: job.time,
    checklist: job.checklist?.map((title) => ({ title })),
    ...(job.trade ? { vendor_id: demo.vendorOf(job.trade).id } : { assignee_id: team.handyman.id }),
  }));
  timeline.on(day, commandOf(tickets, 'start'), () => ({}), record);
  if (job.missed) return;

  addPhoto(demo, date, order, picture, 'after');
  timeline.on(
    date,
    commandOf(maintenance, 'complete'),
    () => ({ completion_notes: job.notes }),
    order,
  );
  timeline.on(date, commandOf(tickets, 'resolve'), () => ({}), record);

  const billedOn = addDays(date, 2);
  if (job.cost)
    timeline.on(billedOn, CostWorkOrder, () => ({ date: billedOn, amount: job.cost }), order);
}

export function planTickets(demo: DemoContext, team: Team): void {
  const { timeline, today } = demo;
  const settled = demo.properties.flatMap(({ property, tenancies }) => {
    const stay = tenancies.find(
      (one) =>
        one.start_date < timeline.daysAgo(60) &&
        one.end_date > addDays(today, 30) &&
        !one.stopsPayingOn,
    );
    return stay ? { property, tenancy: stay.tenancy } : [];
  });

  for (const [index, data] of TICKETS.entries()) {
    const { title, description, category, priority, owner, waitingFor, comment } = data;
    const place = settled[index % settled.length];
    if (!place) return;

    const day = timeline.daysAgo(data.daysAgo);
    const record = timeline.on(day, commandOf(tickets, 'create'), () => ({
      ...{ title, description, category, priority },
      property_id: place.property.id,
      assignee_id: owner && team[owner].id,
      ...(!data.isCommon && { tenancy_id: place.tenancy.id, may_enter: index % 3 !== 1 }),
    }));
    addPhoto(demo, day, record, data.picture);
    planJob(demo, team, { ...data, record, property: place.property, day });

    if (waitingFor) {
      timeline.on(day, commandOf(tickets, 'wait'), () => ({ waiting_reason: waitingFor }), record);
    }
    if (comment) {
      timeline.on(day, CreateComment, () => ({
        entity_type: 'ticket',
        entity_id: record.id,
        text: comment,
      }));
    }
  }
}
