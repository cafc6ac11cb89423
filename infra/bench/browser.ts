import { gzipSync } from 'node:zlib';
import { chromium, type Page, type Request } from '@playwright/test';
import { formatInteger, type ResultRow } from './results.js';
import type { BySize, Product } from './product.js';

const NETWORK_IDLE_MS = 700;

/** A page in a new browser, with nothing cached. */
export async function withPage<Result>(
  product: Product,
  executablePath: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    const viewport = { width: 1440, height: 900 };
    return await use(await browser.newPage({ baseURL: await product.url(), viewport }));
  } finally {
    await browser.close();
  }
}

export async function signIn(page: Page, product: Product): Promise<void> {
  const session = JSON.stringify(await product.session());
  await page.addInitScript(
    `localStorage.setItem('roomledger.session', ${JSON.stringify(session)})`,
  );
}

/** A page's requests until the network is idle. The stream of live updates never ends. */
export async function requestsOf(page: Page, path: string): Promise<Request[]> {
  const requests: Request[] = [];
  const note = (request: Request) => {
    if (!request.url().endsWith('/api/live')) requests.push(request);
  };

  await page.goto('about:blank');
  page.on('request', note);
  await page.goto(path);
  await page.getByRole('heading').first().waitFor();
  for (let seen = -1; seen < requests.length;) {
    seen = requests.length;
    await Promise.all(requests.map((request) => request.response()));
    await page.waitForTimeout(NETWORK_IDLE_MS);
  }
  page.off('request', note);
  return requests;
}

async function scriptKilobytes(page: Page, path: string): Promise<number> {
  const scripts = (await requestsOf(page, path)).filter((one) => one.url().endsWith('.js'));

  let bytes = 0;
  for (const url of new Set(scripts.map((script) => script.url()))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  return bytes / 1000;
}

export async function* scripts(
  { large }: BySize<Product>,
  browser: string,
): AsyncGenerator<ResultRow> {
  const screens = [
    { name: 'the landing page', path: '/', maxKilobytes: 100 },
    { name: "the portal's first screen", path: '/portal', maxKilobytes: 150 },
    { name: 'the public page of rooms', path: '/rooms', maxKilobytes: 150 },
    { name: 'the first signed-in screen', path: '/aliens', maxKilobytes: 300 },
  ];

  const admin = await large.signIn();
  await admin.json({ method: 'PUT', path: '/api/settings', body: { publish_rooms: true } });

  for (const { name, path, maxKilobytes } of screens) {
    const size = await withPage(large, browser, async (page) => {
      if (path === '/aliens') await signIn(page, large);
      return scriptKilobytes(page, path);
    });
    yield {
      work: `JavaScript of ${name}, gzipped`,
      small: '',
      large: `${formatInteger(size)} kB`,
      target: `Under ${maxKilobytes} kB`,
      isMet: size < maxKilobytes,
    };
  }
}
