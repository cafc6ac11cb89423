import type { Ticket } from '../../../api/generated/types';
import { Board } from '../../../records/board/Board';
import { useBoardColumn, useBoardList } from '../../../records/board/columns';
import { OWN_FILTERS, TicketFilters, TicketViews } from './list-parts';
import { movesOf, useMoves } from './moves';
import { TicketCard } from './TicketCard';

const SORT = { field: 'open_first', order: 'ASC' } as const;

export default function TicketBoard() {
  const list = useBoardList('tickets');
  const { move, moving } = useMoves();
  const columns = [
    useBoardColumn<Ticket>(list, 'open', SORT),
    useBoardColumn<Ticket>(list, 'in_progress', SORT),
    useBoardColumn<Ticket>(list, 'waiting', SORT),
    useBoardColumn<Ticket>(list, 'resolved', SORT, true),
  ];

  return (
    <Board
      resource="tickets"
      list={list}
      columns={columns}
      moving={moving}
      views={<TicketViews shown="board" />}
      filters={<TicketFilters statuses={[]} />}
      ownFilters={OWN_FILTERS}
      canMove={(ticket, status) => movesOf(ticket).some(({ to }) => to === status)}
      onMove={move}
      card={(ticket, index) => (
        <TicketCard {...{ ticket, index }} isMoving={Boolean(moving[ticket.id])} onMove={move} />
      )}
    />
  );
}
