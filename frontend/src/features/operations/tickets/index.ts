import ConfirmationNumber from '@mui/icons-material/ConfirmationNumberOutlined';
import { defineResource } from '../../../records/registry/registry';

const card = [{ slot: 'main', position: 40, load: () => import('./TicketsCard') } as const];

defineResource({
  name: 'tickets',
  label: 'Tickets',
  singular: 'Ticket',
  icon: ConfirmationNumber,
  navigation: { group: 'Operations', position: 50 },
  numberField: 'ticket_number',
  isDeletable: true,
  sharesComments: true,
  picker: {
    sortBy: 'system_created_at',
    order: 'DESC',
    describe: (ticket) => `${ticket.title} (${ticket.ticket_number})`,
  },
  list: () => import('./TicketList'),
  detail: () => import('./TicketDetail'),
  create: () => import('./TicketForm'),
  edit: () => import('./TicketForm'),
  routes: { board: () => import('./TicketBoard') },
  cards: { properties: card, rooms: card, tenancies: card, tenants: card },
});
