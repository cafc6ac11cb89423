export const TICKET_CATEGORIES = [
  'aircon',
  'plumbing',
  'electrical',
  'appliance',
  'furniture',
  'internet',
  'pests',
  'cleaning',
  'noise',
  'access',
  'billing',
  'other',
] as const;

/** The kinds of work order and service. */
export const WORK_CATEGORIES = [...TICKET_CATEGORIES, 'inspection'] as const;

/** The most pressing comes first. */
export const PRIORITIES = ['urgent', 'high', 'normal', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const DAYS_UNTIL_DUE: Record<Priority, number> = { urgent: 1, high: 3, normal: 7, low: 14 };

export const TICKET_STATUSES = ['open', 'in_progress', 'waiting', 'resolved'] as const;
export const WORK_ORDER_STATUSES = ['open', 'in_progress', 'done', 'cancelled'] as const;
export const SERVICE_STATUSES = ['active', 'paused'] as const;
export const TASK_STATUSES = ['open', 'done'] as const;

/** What a tenant can ask for in the portal, which makes a task. */
export const TENANT_REQUESTS = ['renewal', 'notice'] as const;

/** Whether a ticket, a work order or a task with this status is still to be done. */
export const isOpen = (status: string) => ['open', 'in_progress', 'waiting'].includes(status);

/** Work and notifications are ordered on one scale, from 0 to 100. */
export const ORDINARY_IMPORTANCE = 50;

/** How a person's work is grouped. Only notifications can be minor or snoozed. */
export const AGENDA_GROUPS = [
  'overdue',
  'today',
  'week',
  'undated',
  'later',
  'minor',
  'snoozed',
] as const;
export type AgendaGroupName = (typeof AGENDA_GROUPS)[number];
