import { Chip } from '@mui/material';
import { useListContext } from 'react-admin';
import { pathTo } from '../paths';
import { useFilter } from '../shared/list/ListToolbar';

const SUBJECTS = {
  tenancy_id: 'tenancy',
  payment_reference: 'account',
  tenant_id: 'tenant',
  room_id: 'room',
  property_id: 'property',
  run_id: 'rent run',
  bill_id: 'bill',
  payee_id: 'payee',
  agent_id: 'agent',
  statement_id: 'statement',
};

/** The address of a list that shows only what belongs to one record. */
export function pathToFiltered(
  page: string,
  source: keyof typeof SUBJECTS,
  id: string | string[],
): string {
  return `${pathTo(page)}?filter=${encodeURIComponent(JSON.stringify({ [source]: id }))}`;
}

function LinkedFilter({ source, subject }: { source: string; subject: string }) {
  const { filterValues } = useListContext() as { filterValues: Record<string, unknown> };
  const [, setId] = useFilter(source);
  const clear = () => setId('');
  const count = [filterValues[source]].flat().filter(Boolean).length;
  if (count === 0) return null;

  const label = count === 1 ? `One ${subject} only` : `${count} ${subject}s only`;
  return <Chip label={label} onClick={clear} onDelete={clear} sx={{ my: 'auto' }} />;
}

/** Shows the filters that only a link can set, so that they can be seen and removed. */
export function LinkedFilters() {
  return Object.entries(SUBJECTS).map(([source, subject]) => (
    <LinkedFilter key={source} source={source} subject={subject} />
  ));
}
