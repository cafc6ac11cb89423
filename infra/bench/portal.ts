import { Client, listPath } from './client.js';
import { forBoth, type BySize, type Product } from './product.js';
import { formatInteger, percentile, type ResultRow } from './results.js';
import { MAX_SCREEN_MS } from './screens.js';

const ROUNDS = 20;

async function slowestPortalRequest(product: Product): Promise<number> {
  const staff = await product.signIn();
  const [account] = await staff.json<{ id: string; tenancy: { tenant: { id: string } } }[]>({
    path: listPath('tenant-accounts', { range: [0, 0] }),
  });
  if (!account) throw new Error('The portfolio has no tenant');

  const link = await staff.json<object>({
    method: 'POST',
    path: `/api/tenants/${account.tenancy.tenant.id}/portal-link`,
  });
  const session = await staff.json<{ access_token: string }>({
    method: 'POST',
    path: '/api/portal/auth',
    body: link,
  });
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
