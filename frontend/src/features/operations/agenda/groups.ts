import type { AgendaGroupName } from '../../../../../common/operations';

export const GROUP_TITLES: Record<AgendaGroupName, string> = {
  overdue: 'Overdue',
  today: 'Today',
  week: 'This Week',
  undated: 'No Date',
  later: 'Later',
  minor: 'Minor',
  snoozed: 'Snoozed',
};

/** The groups that start folded. */
export const QUIET_GROUPS: AgendaGroupName[] = ['later', 'minor', 'snoozed'];
