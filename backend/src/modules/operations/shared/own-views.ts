import type { OwnView } from '#platform/api';

/* What a handyman or a cleaner sees of their own work: the job, and where it is. */

const partsOf = (name: string, parts: string[]) => parts.map((part) => `${name}.${part}`);

const JOB = [
  ...['title', 'description', 'status', 'completed_on', 'erased'],
  ...['property_id', 'room_id', 'assignee_id'],
  ...partsOf('assignee', ['id', 'name']),
  ...partsOf('room', ['id', 'room_number']),
  ...partsOf('property', [
    ...['id', 'property_name', 'property_block_number', 'property_street_address'],
    ...['property_floor_number', 'property_unit_number', 'property_postal_code'],
  ]),
];

const LISTED_BY = ['is_open', 'is_overdue', 'from', 'to', 'open_first'];

export const OWN_WORK_ORDER: OwnView = {
  fields: [
    ...JOB,
    ...['work_order_number', 'category', 'scheduled_date', 'scheduled_time'],
    ...['completion_notes', 'ticket_id', 'inspection_item_id'],
    ...partsOf('asset', ['display_id', 'label']),
    ...partsOf('photos', ['first_id', 'count']),
    ...partsOf('checklist', ['title', 'done']),
    ...partsOf('ticket', ['id', 'title', 'priority', 'may_enter']),
  ],
  listedBy: LISTED_BY,
};

export const OWN_TASK: OwnView = {
  fields: [...JOB, 'task_number', 'due_date'],
  listedBy: LISTED_BY,
};

export const OWN_INSPECTION: OwnView = {
  fields: [
    ...JOB,
    'inspection_number',
    'kind',
    'date',
    'notes',
    'item_count',
    'checked_count',
    'damage_count',
  ],
  listedBy: LISTED_BY,
};

const FINDING = ['condition', 'notes', ...partsOf('photos', ['id', 'processing_status'])];

/** What the move-in found is needed to judge the move-out. Amounts and settlements are not. */
export const OWN_INSPECTION_ITEM: OwnView = {
  fields: [
    ...['inspection_item_number', 'inspection_id', 'name', 'area', 'checked', 'erased'],
    ...['asset_id', 'asset.display_id', 'has_left', 'move_in_item_id'],
    ...FINDING,
    ...partsOf('move_in', FINDING),
  ],
};
