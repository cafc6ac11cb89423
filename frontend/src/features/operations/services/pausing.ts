import { counted } from '../../../../../common/terms';
import type { Service } from '../../../api/generated/types';

export function describePause(services: Service[]): string {
  const count = services.reduce((sum, { upcoming_visits }) => sum + upcoming_visits, 0);
  const effect =
    count > 0
      ? `This withdraws ${counted(count, 'upcoming visit')}. Visits that have begun or are overdue stay.`
      : 'No upcoming visit is affected.';
  return `${effect} No more are made until you resume.`;
}

export function describeDeletion({ service_number, upcoming_visits: count }: Service): string {
  const visits = count > 0 ? ` and withdraws ${counted(count, 'upcoming visit')}` : '';
  return `This soft-deletes ${service_number}${visits}. Visits that have begun or are overdue stay.`;
}

export const RESUME_EFFECT =
  'Visits go on from today, and the withdrawn ones that are still to come return. Dates that have passed make none.';
