import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { maskedKey, statusBadge } from './ApiKeyList';
import { RevokeButton } from './RevokeButton';

const { Field } = viewFields('api-keys');

export default function ApiKeyDetail({ record: key }: RecordProps<'api-keys'>) {
  return (
    <DetailPage
      title={key.name}
      subtitle={key.api_key_id}
      badge={statusBadge(key)}
      actions={key.status === 'active' && <RevokeButton apiKey={key} variant="outlined" />}
    >
      <FactsCard title="Key Details">
        <Fact label="Key" value={<code>{maskedKey(key)}</code>} />
        <Field record={key} source="system_created_at" label="Created On" />
      </FactsCard>
    </DetailPage>
  );
}
