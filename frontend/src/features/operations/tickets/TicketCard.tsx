import { termName } from '../../../../../common/terms';
import type { Ticket } from '../../../api/generated/types';
import { BoardCard } from '../../../records/board/BoardCard';
import { joinNonEmpty } from '../../../ui/format';
import { NextStepButton } from '../shared/NextStepButton';
import { placeOf } from '../shared/place';
import { BadgeRow, WorkTitle } from '../shared/row-parts';
import { WorkMenu } from '../shared/WorkMenu';
import { movesOf, type Status } from './moves';
import { progressOf, UrgencyBadges } from './ticket-table';

interface TicketCardProps {
  ticket: Ticket;
  index: number;
  /** Its last move has not been answered yet. */
  isMoving: boolean;
  onMove: (ticket: Ticket, to: Status) => void;
}

export function TicketCard({ ticket, index, isMoving, onMove }: TicketCardProps) {
  const moves = isMoving ? [] : movesOf(ticket);

  return (
    <BoardCard
      id={ticket.id}
      index={index}
      name={ticket.title}
      canMove={moves.length > 0}
      note={joinNonEmpty(' · ', ticket.ticket_number, ticket.assignee?.name)}
      actions={
        <>
          {!isMoving && <NextStepButton resource="tickets" record={ticket} />}
          <WorkMenu
            label={`Move ${ticket.title}`}
            items={moves.map(({ to }) => ({
              label: `Move to ${termName(to)}`,
              onChoose: () => onMove(ticket, to),
            }))}
          />
        </>
      }
    >
      <WorkTitle resource="tickets" record={ticket} below={placeOf(ticket)} />
      <BadgeRow>
        <UrgencyBadges ticket={ticket} />
      </BadgeRow>
      <BadgeRow>{progressOf(ticket)}</BadgeRow>
    </BoardCard>
  );
}
