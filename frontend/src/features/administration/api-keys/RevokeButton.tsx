import { Button, type ButtonProps } from '@mui/material';
import type { ApiKey } from '../../../api/generated/types';
import { CommandDialog } from '../../../records/commands/CommandDialog';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';

export function RevokeButton({ apiKey, ...button }: { apiKey: ApiKey } & ButtonProps) {
  const openDialog = useOpenDialog();
  const dialog = (
    <CommandDialog
      path={`api-keys/${apiKey.id}/revoke`}
      title="Revoke API Key?"
      confirmLabel="Revoke"
      successMessage="API key revoked successfully"
    >
      {apiKey.name} stops working at once. This cannot be undone.
    </CommandDialog>
  );
  return (
    <Button color="error" onClick={() => openDialog(dialog)} {...button}>
      Revoke
    </Button>
  );
}
