import type { NewApiKey } from '../api/records';
import { postJson } from '../api/data-provider';
import { useSendOnce } from '../api/send-once';
import { useWriteSucceeded } from '../api/writes';
import { FormDialog } from '../shared/form/FormDialog';
import { Text } from '../shared/form/inputs';
import { Stacked } from '../shared/form/Stacked';

interface ApiKeyCreateProps {
  onCreated: (key: NewApiKey) => void;
  onClose: () => void;
}

export function ApiKeyCreate({ onCreated, onClose }: ApiKeyCreateProps) {
  const succeeded = useWriteSucceeded();
  // Not through the data provider, which would keep the secret in its cache.
  const send = useSendOnce((body, key) => postJson<NewApiKey>('api-keys', body, key));

  function finish(key: NewApiKey) {
    onCreated(key);
    succeeded('API key created successfully!', key);
  }

  return (
    <FormDialog
      narrow
      title="Create New API Key"
      submitLabel="Create Key"
      pendingLabel="Creating..."
      failureMessage="Failed to create the API key"
      initialValues={{ name: '' }}
      save={send}
      onSaved={finish}
      onClose={onClose}
    >
      <Stacked>
        <Text
          source="name"
          label="Name"
          required
          autoFocus
          hint="What will use it, such as Monthly report"
        />
      </Stacked>
    </FormDialog>
  );
}
