import type { Feature } from '#platform/define';
import { AgendaController } from './agenda-controller.js';
import { CalendarController, calendarSources } from './calendar.js';
import { movesAndVisits } from './moves-and-visits.js';
import { urgentTicket } from './urgent-tickets.js';

/** What each person has to do, and the team's calendar. */
export const agendaFeature: Feature = {
  controllers: [AgendaController, CalendarController],
  extensions: [calendarSources.extend(movesAndVisits)],
  notifications: [urgentTicket],
};
