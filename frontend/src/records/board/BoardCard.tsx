import { Draggable } from '@hello-pangea/dnd';
import { Box, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useIsOneColumn } from '../../ui/breakpoints';
import { SecondaryText } from '../../ui/TwoLines';

interface BoardCardProps {
  id: string;
  /** Its place in its column. */
  index: number;
  name: string;
  canMove: boolean;
  /** The small print at its foot, beside the `actions`. */
  note: string;
  actions: ReactNode;
  children: ReactNode;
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

export function BoardCard({ id, index, name, canMove, note, actions, children }: BoardCardProps) {
  const isOneColumn = useIsOneColumn();

  return (
    <Draggable draggableId={id} index={index} isDragDisabled={isOneColumn || !canMove}>
      {({ innerRef, draggableProps, dragHandleProps }, { isDragging, isDropAnimating }) => (
        <Card
          component="article"
          ref={innerRef}
          {...draggableProps}
          {...dragHandleProps}
          // The handle's own role is a button, which may hold no link or button.
          role="article"
          aria-label={name}
          sx={[card, isDragging && lifted, isDropAnimating && landing]}
        >
          {children}
          <Box sx={footer}>
            <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <SecondaryText>{note}</SecondaryText>
            </Box>
            {actions}
          </Box>
        </Card>
      )}
    </Draggable>
  );
}
