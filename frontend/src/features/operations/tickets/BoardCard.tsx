import { Draggable } from '@hello-pangea/dnd';
import { Box, Card } from '@mui/material';
import { termName } from '../../../../../common/terms';
import type { Ticket } from '../../../api/generated/types';
import { useIsOneColumn } from '../../../ui/breakpoints';
import { joinNonEmpty } from '../../../ui/format';
import { SecondaryText } from '../../../ui/TwoLines';
import { NextStepButton } from '../shared/NextStepButton';
import { placeOf } from '../shared/place';
import { BadgeRow, WorkTitle } from '../shared/row-parts';
import { WorkMenu } from '../shared/WorkMenu';
import { movesOf, type Status } from './moves';
import { progressOf, UrgencyBadges } from './ticket-table';

interface BoardCardProps {
  ticket: Ticket;
  index: number;
  /** Its last move has not been answered yet. */
  isMoving: boolean;
  onMove: (ticket: Ticket, to: Status) => void;
}

const card = {
  mb: 1,
  px: 1.5,
  pt: 1.5,
  pb: 0.75,
  borderRadius: 1.25,
  '&:focus-visible': { outline: '2px solid var(--brand)' },
};
const lifted = { boxShadow: '0 12px 32px var(--shadow)' };
// A drop ends with its transition's event, which the theme's duration of zero would never raise.
const landing = {
  '@media (prefers-reduced-motion: reduce)': { transitionDuration: '1ms !important' },
};
const footer = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  minHeight: 36,
  mt: 0.5,
  mr: -0.75,
};

export function BoardCard({ ticket, index, isMoving, onMove }: BoardCardProps) {
  const moves = isMoving ? [] : movesOf(ticket);
  const isOneColumn = useIsOneColumn();
  const progress = progressOf(ticket);

  return (
    <Draggable
      draggableId={ticket.id}
      index={index}
      isDragDisabled={isOneColumn || moves.length === 0}
    >
      {({ innerRef, draggableProps, dragHandleProps }, { isDragging, isDropAnimating }) => (
        <Card
          component="article"
          ref={innerRef}
          {...draggableProps}
          {...dragHandleProps}
          // The handle's own role is a button, which may hold no link or button.
          role="article"
          aria-label={ticket.title}
          sx={[card, isDragging && lifted, isDropAnimating && landing]}
        >
          <WorkTitle resource="tickets" record={ticket} below={placeOf(ticket)} />
          <BadgeRow>
            <UrgencyBadges ticket={ticket} />
          </BadgeRow>
          <BadgeRow>{progress}</BadgeRow>
          <Box sx={footer}>
            <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <SecondaryText>
                {joinNonEmpty(' · ', ticket.ticket_number, ticket.assignee?.name)}
              </SecondaryText>
            </Box>
            {!isMoving && <NextStepButton resource="tickets" record={ticket} />}
            <WorkMenu
              label={`Move ${ticket.title}`}
              items={moves.map(({ to }) => ({
                label: `Move to ${termName(to)}`,
                onChoose: () => onMove(ticket, to),
              }))}
            />
          </Box>
        </Card>
      )}
    </Draggable>
  );
}
