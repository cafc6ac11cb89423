import { Client } from './client.js';
import { forBoth, type BySize, type Product } from './product.js';
import { formatInteger, percentile, type ResultRow } from './results.js';
import { MAX_SCREEN_MS } from './screens.js';

const ROUNDS = 20;

async function slowestPortalRequest(product: Product): Promise<number> {
  const staff = await product.signIn();
  // The longest account that is still running.
  const [account] = await product.query<{ id: string; tenant_id: string }>(`
    select tenancies.id, link.tenant_id from tenancies
    join tenancy_tenants as link on link.tenancy_id = tenancies.id and main_tenant
    where end_date > current_date + 1 order by start_date limit 1`);
  if (!account) throw new Error('The portfolio has no tenant');

  const link = await staff.post<object>(`tenants/${account.tenant_id}/portal-link`, {});
  const session = await staff.post<{ access_token: string }>('portal/auth', link);
  const tenant = new Client(staff.url, session.access_token);

  const p95s: number[] = [];
  for (const page of [
    'account',
    'invoices',
    'receipts',
    'documents',
    'tickets',
    `accounts/${account.id}/statement`,
  ]) {
    const times: number[] = [];
    while (times.length < ROUNDS)
      times.push((await tenant.send({ path: `/api/portal/${page}` })).ms);
    p95s.push(percentile(times, 0.95));
  }
  return Math.max(...p95s);
}

export async function* portal(products: BySize<Product>): AsyncGenerator<ResultRow> {
  const { small, large } = await forBoth(products, slowestPortalRequest);
  yield {
    work: "The slowest of the portal's 6 requests, p95",
    small: `${formatInteger(small)} ms`,
    large: `${formatInteger(large)} ms`,
    target: `Under ${MAX_SCREEN_MS} ms`,
    isMet: large < MAX_SCREEN_MS,
  };
}
