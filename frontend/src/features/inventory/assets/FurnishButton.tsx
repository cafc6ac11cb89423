import type { ButtonProps } from '@mui/material';
import { lazy } from 'react';
import { ActionButton } from '../../../records/buttons/ActionButton';

const FurnishDialog = lazy(() => import('./FurnishDialog'));

type Props = { propertyId?: string } & Pick<ButtonProps, 'variant' | 'color' | 'size'>;

export function FurnishButton({ propertyId, ...button }: Props) {
  const dialog = <FurnishDialog propertyId={propertyId} />;
  return (
    <ActionButton action="create" resource="assets" dialog={dialog} startIcon={null} {...button}>
      Furnish Rooms
    </ActionButton>
  );
}
