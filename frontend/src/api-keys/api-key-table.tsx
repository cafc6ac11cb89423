import { Button } from '@mui/material';
import { capitalise } from '../../../common/terms';
import type { ApiKey } from '../api/records';
import { pathTo } from '../paths';
import { Badge } from '../shared/Badge';
import { formatInstant } from '../shared/format';
import type { TableLayout } from '../shared/list/table';

export const endingOf = (key: ApiKey) => `rlk_…${key.secret_ending}`;
export const madeOn = (key: ApiKey) => formatInstant(key.system_created_at);

export const statusBadge = ({ status }: ApiKey) => (
  <Badge tone={status === 'active' ? 'green' : 'grey'}>{capitalise(status)}</Badge>
);

export function apiKeyTable(onRevoke: (key: ApiKey) => void): TableLayout<ApiKey> {
  const revokeButton = (key: ApiKey) =>
    key.status === 'active' ? (
      <Button
        size="small"
        color="error"
        aria-label={`Revoke ${key.name}`}
        onClick={() => onRevoke(key)}
        sx={{ my: -0.5 }}
      >
        Revoke
      </Button>
    ) : null;

  return {
    linkTo: (key) => pathTo('api-keys', key.id),
    columns: [
      { label: 'ID', sortBy: 'api_key_id', nowrap: true, render: (key) => key.api_key_id },
      { label: 'Name', sortBy: 'name', primary: true, render: (key) => key.name },
      { label: 'Key', render: (key) => <code>{endingOf(key)}</code> },
      { label: 'Created On', sortBy: 'system_created_at', nowrap: true, render: madeOn },
      { label: 'Status', sortBy: 'status', render: statusBadge },
      { label: 'Action', align: 'right', render: revokeButton },
    ],
    summary: (key) => ({
      title: key.name,
      details: [endingOf(key), madeOn(key)],
      aside: revokeButton(key) ?? statusBadge(key),
    }),
  };
}
