import { useState } from 'react';
import { termName } from '../../../../../common/terms';
import type { Ticket } from '../../../api/generated/types';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { formatList } from '../../../ui/format';
import { toast } from '../../../ui/toasts/toast';
import ResolveDialog from '../shared/ResolveDialog';
import { useOneTapStep } from '../shared/row-commands';
import { WaitDialog } from './WaitDialog';

export type Status = Ticket['status'];

/** The transition that leads to each status. */
const MOVES = [
  { to: 'open', action: 'reopen', past: 'reopened' },
  { to: 'in_progress', action: 'start', past: 'started' },
  { to: 'waiting', action: 'wait', past: 'marked as waiting' },
  { to: 'resolved', action: 'resolve', past: 'resolved' },
] as const;

export const movesOf = (ticket: Ticket) =>
  MOVES.filter(({ action }) => ticket.available_actions.includes(action));

function refuse(ticket: Ticket, to: Status) {
  const allowed = formatList(movesOf(ticket).map((move) => termName(move.to)));
  toast.error(
    `${ticket.ticket_number} cannot move to ${termName(to)}`,
    allowed && `From ${termName(ticket.status)} it can move only to ${allowed}.`,
  );
}

/** Moves tickets to another status. `moving` has where each is going, until the page shows it. */
export function useMoves() {
  const openDialog = useOpenDialog();
  const { mutateAsync } = useOneTapStep('tickets');
  const [moving, setMoving] = useState<Partial<Record<string, Status>>>({});

  function move(ticket: Ticket, to: Status) {
    const { action, past } = movesOf(ticket).find((one) => one.to === to) ?? {};
    if (!action) return refuse(ticket, to);
    if (action === 'wait') return openDialog(<WaitDialog ticket={ticket} />);
    if (action === 'resolve' && ticket.open_work_orders > 0) {
      return openDialog(<ResolveDialog id={ticket.id} />);
    }

    const mark = (status?: Status) => setMoving((all) => ({ ...all, [ticket.id]: status }));
    const unmark = () => mark();
    mark(to);
    // The transition reports its own failure.
    mutateAsync({ record: ticket, action, past }).then(unmark, unmark);
  }

  return { move, moving };
}
