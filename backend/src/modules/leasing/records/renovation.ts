import { earlier, type Day } from '#common/calendar';
import { RENOVATION_STATUSES } from '#common/inventory';
import type { Cents } from '#common/money';
import { defineRecord, pastDay, type RowOf } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { checkNotDeleted, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  displayIdOf,
  Money,
  Notes,
  Reference,
  Status,
  Text,
  UuidList,
  type Numbered,
  type OneOf,
  type RecordType,
  type ReferenceOptions,
} from '#platform/records';
import { PropertyReference } from '#modules/portfolio';

export class RenovationFields {
  @Text('Title', { required: true }) title!: string;
  @PropertyReference({ parent: true }) property_id!: string;

  @UuidList('Rooms', { description: 'They show as unavailable on its days' })
  room_ids?: string[] | null;

  @CalendarDay('Start date', { required: true }) start_date!: Day;
  @CalendarDay('End date', { required: true }) end_date!: Day;
  @Money('Budget', { required: true }) budget!: Cents;
  @Notes('Description') description?: string | null;

  @Status(RENOVATION_STATUSES) status!: OneOf<typeof RENOVATION_STATUSES>;

  @CalendarDay('Completed on', { readOnly: true, description: 'Its rooms are free from this day' })
  completed_on?: Day | null;

  @Text('Reason', { readOnly: true }) reason?: string | null;
}

export type Renovation = RenovationFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    renovations: RowOf<RenovationFields>;
  }
}

/** Works at a property. It is declared here because it keeps rooms from being let; `inventory` serves it. */
export const renovationRecord = defineRecord({
  name: 'renovation',
  table: 'renovations',
  displayPrefix: 'REN',
  fields: RenovationFields,
  deletable: true,
  label: (renovation) => renovation.title,
  searchable: ({ title, description }) => [title, description],
  wording: { preposition: 'at' },
  historyFields: {
    room_ids: {
      label: 'Rooms',
      text: ({ room_ids }, labelOf) => room_ids?.map(labelOf).join(', ') || null,
      input: ({ room_ids }) => room_ids ?? null,
    },
  },
  workflow: {
    initial: 'planned',
    transitions: {
      start: {
        from: ['planned'],
        to: 'in_progress',
        event: 'RenovationStarted',
        decide(work, { state }) {
          if (state.start_date <= work.today) return {};
          work.warn('It starts early, so its start date is now today');
          return { start_date: work.today };
        },
      },
      complete: {
        from: ['planned', 'in_progress'],
        to: 'completed',
        event: 'RenovationCompleted',
        input: { completed_on: 'optional' },
        decide(work, { state }, given) {
          const completed_on = pastDay(work, given, 'completed_on');
          if (completed_on >= earlier(state.start_date, work.today)) return { completed_on };
          throw new InvalidInput({ completed_on: 'It cannot be completed before its start date' });
        },
      },
      cancel: {
        from: ['planned', 'in_progress'],
        to: 'cancelled',
        event: 'RenovationCancelled',
        input: { reason: 'optional' },
      },
      reopen: {
        from: ['completed', 'cancelled'],
        to: 'in_progress',
        event: 'RenovationReopened',
        clears: ['completed_on', 'reason'],
      },
    },
  },
});

export const RenovationReference = (options?: ReferenceOptions) =>
  Reference('Renovation', renovationRecord, options);

interface OfRenovation {
  property_id?: string | null;
  renovation_id?: string | null;
}

/** The property of an order, a work order or a bill, which has to be that of its renovation. */
export async function propertyWithRenovation(work: UnitOfWork, given: OfRenovation) {
  const { property_id, renovation_id } = given;
  const renovation = renovation_id ? await work.find(renovationRecord, renovation_id) : undefined;
  if (renovation && property_id && renovation.state.property_id !== property_id) {
    throw new InvalidInput({ renovation_id: `${displayIdOf(renovation)} is at another property` });
  }
  return renovation?.state.property_id ?? property_id;
}

/** An order or a work order is restored only with or after its renovation, or its bills would count for none. */
export function needsRenovation(
  type: RecordType<Numbered & OfRenovation>,
): DeletionRule<Numbered & OfRenovation> {
  return {
    type,
    async onRestore(work, record) {
      const { renovation_id } = record.state;
      const renovation = renovation_id
        ? await work.find(renovationRecord, renovation_id)
        : undefined;
      if (renovation && renovation.deleted?.with !== work.before(record)?.deleted?.with) {
        checkNotDeleted(record, renovation);
      }
    },
  };
}
