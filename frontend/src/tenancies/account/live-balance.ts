import { useGetOne } from 'react-admin';
import type { Tenancy } from '../../api/records';

/** A dialog holds its tenancy as it was opened, but a colleague may move money meanwhile. */
export function useLiveBalance(tenancy: Tenancy): number {
  const { data: latest = tenancy } = useGetOne<Tenancy>('tenancies', { id: tenancy.id });
  return latest.account_balance;
}
