import { REPORT_TITLES } from '../../common/reports.js';
import { requestsOf, signIn, withPage } from './browser.js';
import { listPath, type Client } from './client.js';
import { percentile, whole, type Figure } from './figures.js';
import { forBoth, type BySize, type Product } from './product.js';
import { editOf, someRooms } from './throughput.js';

const ROUNDS = 20;
export const SLOWEST_SCREEN_MS = 100;
const MOST_GROWTH = 3;

const words = (text: string) => text.trim().split(/\s+/);

const PAGES = words(`
  operational financial property-leases tenant-vacancies reports properties rooms tenancies landlords
  tenants staff vendors agents others invoices rent-runs arrears adjustments receipts payments bills
  bills/due commissions bank-lines agreements events deleted import api-keys system settings`);
const DETAILS = words(`
  properties property-leases rooms tenancies landlords tenants invoices receipts bills rent-runs`);

/** What a screen asks for only once somebody types or clicks. */
const typedRequests = (roomId: string) => [
  '/api/search?q=priya',
  `/api/rooms/${roomId}/history`,
  ...words('tenants invoices receipts').map((resource) =>
    listPath(resource, { range: [0, 24], filter: { q: 'priya' } }),
  ),
  listPath('invoices', { range: [0, 24], filter: { q: 'a' } }),
  listPath('reports/journal/page', { range: [0, 49], filter: { q: 'marina' } }),
];

async function firstIdIn(client: Client, resource: string): Promise<string> {
  const [first] = await client.json<{ id: string }[]>({
    path: listPath(resource, { range: [0, 0] }),
  });
  if (!first) throw new Error(`The portfolio has no ${resource}`);
  return first.id;
}

/** The same request at both sizes differs only in its ids. */
const patternOf = (path: string) =>
  decodeURIComponent(path).replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, ':id');

/** Opens every screen in a browser, and gives the requests that they make, by their pattern. */
async function recordRequests(product: Product, browser: string): Promise<Map<string, string>> {
  const client = await product.signIn();
  const screens = ['', ...PAGES, ...Object.keys(REPORT_TITLES).map((name) => `reports/${name}`)];
  for (const resource of DETAILS) screens.push(`${resource}/${await firstIdIn(client, resource)}`);

  const paths = typedRequests(await firstIdIn(client, 'rooms'));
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
async function replay(products: BySize<Product>, requests: BySize<Map<string, string>>) {
  const patterns = [...requests.large.keys()];
  const unmatched = patterns.filter((pattern) => !requests.small.has(pattern));
  if (unmatched.length > 0) throw new Error(`Only the large size asks for ${unmatched.join(' ')}`);

  const timed = patterns.map((pattern) => ({
    pattern,
    times: { small: [] as number[], large: [] as number[] },
  }));
  const clients = await forBoth(products, (product) => product.signIn());
  const anyRoom = await forBoth(clients, someRooms);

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

/** A row for the whole, and one for each request that misses a target. */
export async function* screens(products: BySize<Product>, browser: string): AsyncGenerator<Figure> {
  const requests = await forBoth(products, (product) => recordRequests(product, browser));
  const results = await replay(products, requests);

  const slow = results.filter(({ large }) => large >= SLOWEST_SCREEN_MS);
  const growing = results.filter(({ small, large }) => large > MOST_GROWTH * small);
  const spread = (size: 'small' | 'large') => {
    const times = results.map((result) => result[size]);
    return `median ${whole(percentile(times, 0.5))} ms, slowest ${whole(Math.max(...times))} ms`;
  };

  yield {
    work: `The p95 of each of the screens' ${results.length} requests`,
    small: spread('small'),
    large: spread('large'),
    target: `Under ${SLOWEST_SCREEN_MS} ms, and at most ${MOST_GROWTH} × the small size`,
    isMet: slow.length + growing.length === 0,
  };

  const misses = [...new Set([...slow, ...growing])].sort((a, b) => b.large - a.large);
  for (const { pattern, small, large } of misses) {
    yield {
      work: `\`${pattern}\``,
      small: `${whole(small)} ms`,
      large: `${whole(large)} ms, ${(large / small).toFixed(1)} ×`,
      target: '',
      isMet: false,
    };
  }
}
