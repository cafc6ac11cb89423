import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { postJson } from '../../../api/data-provider';
import type { NewApiKey } from '../../../api/generated/types';
import { useSendOnce } from '../../../api/send-once';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { SecretDialog } from '../../../ui/dialogs/SecretDialog';

const Input = inputFor('CreateApiKey');

function secretDialog(key: NewApiKey): ReactNode {
  return (
    <SecretDialog
      title="Your New API Key"
      secret={key.secret}
      lostMessage={`The secret was lost on its way here. Revoke ${key.api_key_id} and make another.`}
    >
      <Typography>
        {key.name} sends this as its Bearer token. It works until you revoke it.
      </Typography>
    </SecretDialog>
  );
}

export default function ApiKeyCreate() {
  const openDialog = useOpenDialog();
  // The data provider is bypassed, because it would keep the secret in its cache.
  const send = useSendOnce((body, key) => postJson<NewApiKey>('api-keys', body, key));

  return (
    <FormDialog
      narrow
      title="Create New API Key"
      submitLabel="Create Key"
      pendingLabel="Creating..."
      failureMessage="Failed to create the API key"
      initialValues={{ name: '' }}
      save={send}
      successMessage="API key created successfully!"
      onSaved={(key) => openDialog(secretDialog(key))}
    >
      <Input source="name" autoFocus hint="What will use it, such as Monthly report" />
    </FormDialog>
  );
}
