import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { SERVICE_STATUSES, WORK_CATEGORIES } from '#common/operations';
import { RECURRENCE_UNITS } from '#common/recurrence';
import { defineRecord, type RowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Integer,
  Money,
  NestedList,
  Reference,
  Status,
  Text,
  TimeOfDay,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { AssigneeReference } from '#modules/administration';
import { roomRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { PropertyReference } from '#modules/portfolio';
import { checklistHistory } from './checklist.js';

class ServiceChecklistItem {
  @Text('Checklist item', { required: true }) title!: string;
}

export class ServiceFields {
  @Text('Title', { required: true }) title!: string;
  @PropertyReference({ parent: true }) property_id!: string;
  @Reference('Room', roomRecord) room_id?: string | null;
  @Choice('Category', WORK_CATEGORIES) category?: OneOf<typeof WORK_CATEGORIES> | null;

  @Integer('Every', { required: true, min: 1, max: 120 }) every!: number;
  @Choice('Unit', RECURRENCE_UNITS, { required: true }) unit!: OneOf<typeof RECURRENCE_UNITS>;
  @CalendarDay('First date', { required: true }) first_date!: Day;
  @CalendarDay('Last date') last_date?: Day | null;
  @TimeOfDay('Time') scheduled_time?: string | null;

  @Reference('Vendor', contactRecord, { resource: 'vendors' }) vendor_id?: string | null;
  @AssigneeReference() assignee_id?: string | null;
  @Money('Price per visit') price?: Cents | null;
  @NestedList('Checklist', ServiceChecklistItem) checklist?: ServiceChecklistItem[] | null;

  @Status(SERVICE_STATUSES) status!: OneOf<typeof SERVICE_STATUSES>;

  @CalendarDay('Makes visits from', {
    required: true,
    readOnly: true,
    description: 'The day on which it was entered, or last resumed, restored or given other dates',
  })
  visits_from!: Day;
}

export type Service = ServiceFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    services: RowOf<ServiceFields>;
  }
}

/** A schedule of visits. Each visit is a work order that names it, so its own history stays short. */
export const serviceRecord = defineRecord({
  name: 'service',
  table: 'services',
  displayPrefix: 'SV',
  fields: ServiceFields,
  deletable: true,
  label: (service) => service.title,
  searchable: ({ title, category }) => [title, category],
  wording: { preposition: 'at' },
  historyFields: { checklist: checklistHistory },
  workflow: {
    initial: 'active',
    transitions: {
      pause: { from: ['active'], to: 'paused', event: 'ServicePaused' },
      resume: {
        from: ['paused'],
        to: 'active',
        event: 'ServiceResumed',
        decide: ({ today }) => ({ visits_from: today }),
      },
    },
  },
});
