import { capitalise } from '../../../../../common/terms';
import type { ApiKey } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { Badge } from '../../../ui/Badge';
import { formatInstant } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { RevokeButton } from './RevokeButton';

const { column, filter } = viewFields('api-keys');

export const maskedKey = (key: ApiKey) => `rlk_…${key.secret_ending}`;
const createdAt = (key: ApiKey) => formatInstant(key.system_created_at);

export const statusBadge = ({ status }: ApiKey) => (
  <Badge tone={status === 'active' ? 'green' : 'grey'}>{capitalise(status)}</Badge>
);

const revokeButton = (key: ApiKey) =>
  key.status === 'active' ? (
    <RevokeButton apiKey={key} size="small" aria-label={`Revoke ${key.name}`} sx={{ my: -0.5 }} />
  ) : null;

const API_KEY_TABLE: TableLayout<ApiKey> = {
  columns: [
    column('api_key_id', { label: 'ID', nowrap: true }),
    column('name', { primary: true }),
    { label: 'Key', render: (key) => <code>{maskedKey(key)}</code> },
    column('system_created_at', { label: 'Created On' }),
    column('status', { render: statusBadge }),
    { label: 'Action', align: 'right', render: revokeButton },
  ],
  summary: (key) => ({
    title: key.name,
    details: [maskedKey(key), createdAt(key)],
    aside: revokeButton(key) ?? statusBadge(key),
  }),
};

export default function ApiKeyList() {
  return (
    <ListPage
      resource="api-keys"
      noun="API keys"
      table={API_KEY_TABLE}
      sort={{ field: 'api_key_id', order: 'DESC' }}
      filters={[filter('status')]}
      emptyHint="A key lets a report or a script read what a viewer can, and change nothing."
    />
  );
}
