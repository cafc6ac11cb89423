import { DragDropContext, Droppable, type DropResult } from '@hello-pangea/dnd';
import { Box, Card, Skeleton, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { ListContextProvider, useListController } from 'react-admin';
import { termName } from '../../../../../common/terms';
import type { Ticket } from '../../../api/generated/types';
import { CreateButton } from '../../../records/form/form-buttons';
import { LinkedFilters, ListToolbar } from '../../../records/list/ListToolbar';
import { LoadFailure } from '../../../records/LoadFailure';
import { useIsOneColumn } from '../../../ui/breakpoints';
import { formatNumber } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { PageHeader } from '../../../ui/PageHeader';
import { pathToFiltered } from '../../../ui/paths';
import { nonce } from '../../../ui/theme/AppTheme';
import { type BoardColumn, useBoardColumns } from './board-columns';
import { BoardCard } from './BoardCard';
import { OWN_FILTERS, TicketFilters, TicketViews } from './list-parts';
import { movesOf, type Status, useMoves } from './moves';

const grid = {
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
  gap: 1.5,
};
const lane = { minHeight: { md: 320 }, p: 1, borderRadius: 1.5, bgcolor: 'var(--greySoft)' };
const note = { px: 0.75, py: 1, color: 'text.secondary', typography: 'body2' };

const countOf = ({ tickets, unloaded }: BoardColumn) =>
  tickets && formatNumber(tickets.length + unloaded);

interface LaneProps {
  column: BoardColumn;
  filter: object;
  /** The ticket that is being dragged. */
  dragged?: Ticket;
  children: ReactNode;
}

function Lane({ column, filter, dragged, children }: LaneProps) {
  const { status, tickets, unloaded, error, retry } = column;
  const isTarget = dragged && movesOf(dragged).some(({ to }) => to === status);

  return (
    <Droppable droppableId={status}>
      {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
        <Box
          component="section"
          aria-label={termName(status)}
          ref={innerRef}
          {...droppableProps}
          sx={[
            lane,
            !!isTarget && { outline: '2px dashed var(--brand)' },
            !!isTarget && isDraggingOver && { bgcolor: 'var(--brandSoft)' },
          ]}
        >
          <Typography
            variant="h3"
            component="h2"
            sx={{ display: { xs: 'none', md: 'block' }, px: 0.75, pt: 0.5, pb: 1.25 }}
          >
            {termName(status)}{' '}
            <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400 }}>
              {countOf(column)}
            </Box>
          </Typography>
          {Boolean(error) && <LoadFailure error={error} onRetry={retry} />}
          {!tickets && !error && <Skeleton variant="rounded" height={120} />}
          {children}
          {placeholder}
          {tickets?.length === 0 && !dragged && <Box sx={note}>No tickets.</Box>}
          {unloaded > 0 && (
            <Box sx={note}>
              {formatNumber(unloaded)} {status === 'resolved' ? 'earlier' : 'more'} not shown.{' '}
              <PageLink underline="always" to={pathToFiltered('tickets', { ...filter, status })}>
                View all in the list
              </PageLink>
            </Box>
          )}
        </Box>
      )}
    </Droppable>
  );
}

/** Tickets in a column for each status. A narrow screen shows one column at a time. */
export default function TicketBoard() {
  // Only keeps the filters in the URL: each column reads its own tickets.
  const list = useListController({
    resource: 'tickets',
    storeKey: false,
    queryOptions: { enabled: false },
  });
  const filter = list.filterValues as object;
  const { move, moving } = useMoves();
  const live = useBoardColumns(filter, moving);
  // A drag breaks if its cards change, so a colleague's change waits until it has ended.
  const [drag, setDrag] = useState<{ id: string; columns: BoardColumn[] }>();
  const columns = drag?.columns ?? live;
  const dragged = columns.flatMap(({ tickets = [] }) => tickets).find(({ id }) => id === drag?.id);
  const isOneColumn = useIsOneColumn();
  const [shown, setShown] = useState<Status>('open');

  function drop({ destination }: DropResult) {
    const to = columns.find(({ status }) => status === destination?.droppableId)?.status;
    setDrag(undefined);
    if (dragged && to && to !== dragged.status) move(dragged, to);
  }

  return (
    <ListContextProvider value={list}>
      <PageHeader title="Tickets" actions={<CreateButton resource="tickets" />} />
      <TicketViews shown="board" />
      <Card sx={{ mb: 1.5, '& [role=search]': { borderBottom: 0 } }}>
        <ListToolbar placeholder="Search tickets..." filters={[]}>
          <TicketFilters statuses={[]} />
          <LinkedFilters except={OWN_FILTERS} />
        </ListToolbar>
      </Card>
      {isOneColumn && (
        <ToggleButtonGroup
          exclusive
          fullWidth
          aria-label="Column"
          value={shown}
          onChange={(_, status: Status | null) => status && setShown(status)}
          sx={{ mb: 1.5, '& button': { flexDirection: 'column', px: 0, whiteSpace: 'nowrap' } }}
        >
          {columns.map((column) => (
            <ToggleButton key={column.status} value={column.status} size="small">
              {termName(column.status)} <strong>{countOf(column)}</strong>
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      )}
      <DragDropContext
        nonce={nonce}
        onDragStart={({ draggableId }) => setDrag({ id: draggableId, columns })}
        onDragEnd={drop}
      >
        <Box sx={grid}>
          {columns
            .filter(({ status }) => !isOneColumn || status === shown)
            .map((column) => (
              <Lane key={column.status} column={column} filter={filter} dragged={dragged}>
                {column.tickets?.map((ticket, index) => (
                  <BoardCard
                    key={ticket.id}
                    ticket={ticket}
                    index={index}
                    isMoving={Boolean(moving[ticket.id])}
                    onMove={move}
                  />
                ))}
              </Lane>
            ))}
        </Box>
      </DragDropContext>
    </ListContextProvider>
  );
}
