import PersonRemove from '@mui/icons-material/PersonRemoveOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { lazy } from 'react';
import { mayAccess } from '../../../../records/registry/registry';
import { useOpenDialog } from '../../../../ui/dialogs/DialogHost';
import type { ErasureTarget } from './EraseDialog';

const EraseDialog = lazy(() => import('./EraseDialog'));

export function EraseButton({ contact, ...button }: { contact: ErasureTarget } & ButtonProps) {
  const openDialog = useOpenDialog();
  if (!mayAccess(contact.resource, 'erase')) return null;
  const open = () => openDialog(<EraseDialog {...contact} />);
  return (
    <Button color="error" startIcon={<PersonRemove />} onClick={open} {...button}>
      Erase
    </Button>
  );
}
