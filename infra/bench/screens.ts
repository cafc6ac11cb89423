import { dayInSingapore } from '#common/calendar';
import { monthOf, shiftMonth } from '#common/months';
import { REPORT_TITLES } from '#common/reports';
import { requestsOf, signIn, withPage } from './browser.js';
import { listPath, type Client } from './client.js';
import { percentile, formatInteger, type ResultRow } from './results.js';
import { forBoth, type BySize, type Product } from './product.js';
import { editOf, randomRoomPicker } from './throughput.js';

const ROUNDS = 20;
export const MAX_SCREEN_MS = 100;

const words = (text: string) => text.trim().split(/\s+/);

const PAGES = words(`
  operational financial property-leases tenant-vacancies reports properties rooms tenancies landlords
  tenants staff vendors agents others invoices rent-runs arrears adjustments receipts payments bills
  bills/due commissions bank-lines agreements events deleted import api-keys system settings
  personal team calendar tasks tickets tickets/board maintenance services medias
  months accounts money-accounts bank-reconciliation bank-rules recurring-bills payment-batches
  hand-backs landlord-receipts assets supplies stock-movements procurements deliveries renovations inspections
  messages enquiries enquiry-list booking-fees templates late-fees`);
const DETAILS = words(`
  properties property-leases rooms tenancies landlords tenants invoices receipts bills rent-runs
  tickets maintenance services tasks vendors money-accounts bank-rules
  assets supplies procurements renovations inspections enquiries templates payment-batches
  commissions recurring-bills`);

const A_YEAR = `from=${shiftMonth(monthOf(dayInSingapore()), -11)}&month=${monthOf(dayInSingapore())}`;

/** What a screen asks for only once somebody types or clicks. */
const interactiveRequests = (roomId: string, propertyId: string) => [
  '/api/search?q=priya',
  `/api/rooms/${roomId}/history`,
  ...words('tenants invoices receipts').map((resource) =>
    listPath(resource, { range: [0, 24], filter: { q: 'priya' } }),
  ),
  ...words('tickets maintenance services').map((resource) =>
    listPath(resource, { range: [0, 49], filter: { q: 'marina' } }),
  ),
  listPath('maintenance', { range: [0, 49], sort: ['open_first', 'ASC'], filter: { q: 'clean' } }),
  listPath('maintenance', { range: [0, 49], sort: ['scheduled_date', 'DESC'] }),
  listPath('invoices', { range: [0, 24], filter: { q: 'a' } }),
  listPath('reports/journal/page', { range: [0, 49], filter: { q: 'marina' } }),
  `/api/reports/profit-and-loss/statement?${A_YEAR}`,
  `/api/reports/profit-and-loss/statement?${A_YEAR}&property_id=${propertyId}`,
];

export async function firstIdIn(client: Client, resource: string): Promise<string> {
  const [first] = await client.json<{ id: string }[]>({
    path: listPath(resource, { range: [0, 0] }),
  });
  if (!first) throw new Error(`The portfolio has no ${resource}`);
  return first.id;
}

/** The same request at both sizes differs only in its ids and payment references. */
export const patternOf = (path: string) =>
  decodeURIComponent(path)
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, ':id')
    .replace(/("RL\d+[A-Z]",?)+/g, ':references');

/** Opens every screen in a browser, and returns the requests that they make, by their pattern. */
async function recordRequests(product: Product, browser: string): Promise<Map<string, string>> {
  const client = await product.signIn();
  const screens = ['', ...PAGES, ...Object.keys(REPORT_TITLES).map((name) => `reports/${name}`)];
  for (const resource of DETAILS) screens.push(`${resource}/${await firstIdIn(client, resource)}`);

  const paths = interactiveRequests(
    await firstIdIn(client, 'rooms'),
    await firstIdIn(client, 'properties'),
  );
  await withPage(product, browser, async (page) => {
    await signIn(page, product);
    for (const screen of screens) {
      const urls = (await requestsOf(page, `/aliens/${screen}`)).map((one) => new URL(one.url()));
      paths.push(...urls.map((url) => url.pathname + url.search));
    }
  });

  const ofApi = paths.filter((path) => path.startsWith('/api/'));
  return new Map(ofApi.map((path) => [patternOf(path), path]));
}

/** Each request's p95 at both sizes. Every round begins with a write, so no answer can be reused. */
export async function replay(products: BySize<Product>, requests: BySize<Map<string, string>>) {
  const patterns = [...requests.large.keys()];
  const unmatched = patterns.filter((pattern) => !requests.small.has(pattern));
  if (unmatched.length > 0) throw new Error(`Only the large size asks for ${unmatched.join(' ')}`);

  const timed = patterns.map((pattern) => ({
    pattern,
    times: { small: [] as number[], large: [] as number[] },
  }));
  const clients = await forBoth(products, (product) => product.signIn());
  const anyRoom = await forBoth(clients, randomRoomPicker);

  for (let round = 0; round < ROUNDS; round++) {
    for (const size of ['small', 'large'] as const) {
      await clients[size].send(editOf(anyRoom[size]()));
      for (const { pattern, times } of timed) {
        const { ms } = await clients[size].send({ path: requests[size].get(pattern) ?? '' });
        times[size].push(ms);
      }
    }
  }

  return timed.map(({ pattern, times }) => ({
    pattern,
    small: percentile(times.small, 0.95),
    large: percentile(times.large, 0.95),
  }));
}

type Timed = BySize<number> & { pattern: string };

function spread(size: 'small' | 'large', results: Timed[]): string {
  const times = results.map((result) => result[size]);
  return `median ${formatInteger(percentile(times, 0.5))} ms, slowest ${formatInteger(Math.max(...times))} ms`;
}

/** A summary row, and one for each request that misses the target. */
export function* requestRows(work: string, results: Timed[]): Generator<ResultRow> {
  const slow = results.filter(({ large }) => large >= MAX_SCREEN_MS);
  yield {
    work,
    small: spread('small', results),
    large: spread('large', results),
    target: `Under ${MAX_SCREEN_MS} ms`,
    isMet: slow.length === 0,
  };

  for (const { pattern, small, large } of slow.sort((a, b) => b.large - a.large)) {
    const times = { small: `${formatInteger(small)} ms`, large: `${formatInteger(large)} ms` };
    yield { work: `\`${pattern}\``, ...times, target: '', isMet: false };
  }
}

export async function* screens(
  products: BySize<Product>,
  browser: string,
): AsyncGenerator<ResultRow> {
  const [small, large] = await Promise.all([
    recordRequests(products.small, browser),
    recordRequests(products.large, browser),
  ]);
  const results = await replay(products, { small, large });
  yield* requestRows(`The p95 of each of the screens' ${results.length} requests`, results);
}
