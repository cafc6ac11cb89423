import type { ButtonProps } from '@mui/material';
import { lazy } from 'react';
import type { Room } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';

const TenancyCreate = lazy(() => import('./TenancyCreate'));

interface LetRoomButtonProps extends Omit<ButtonProps, 'action'> {
  room: Pick<Room, 'id' | 'room_number' | 'property'>;
  /** In a row of a list: the button is small, and its accessible name says which room it lets. */
  inRow?: boolean;
}

export function LetRoomButton({
  room,
  inRow,
  children = 'Let Room',
  ...button
}: LetRoomButtonProps) {
  const name = `Let Room ${room.room_number} of ${room.property.property_name}`;
  return (
    <ActionButton
      action="create"
      resource="tenancies"
      dialog={<TenancyCreate room={room} />}
      {...(inRow && { variant: 'text', size: 'small', startIcon: null, 'aria-label': name })}
      {...button}
    >
      {children}
    </ActionButton>
  );
}
