import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SAVE_MS, memoryResult, nextMonth, seconds } from './batch-work.js';
import { listPath } from './client.js';
import { forBoth, type BySize, type Product } from './product.js';
import { Program } from './program.js';
import { formatInteger, percentile, type ResultRow } from './results.js';
import { MAX_SCREEN_MS } from './screens.js';
import { editOf, randomRoomPicker } from './throughput.js';

const MAX_SENDING_MS = 10 * 60_000;
const PAUSE_MS = 500;

interface Progress {
  queued: number;
  sent: number;
}

/** Follows the progress as the dialog does, while a colleague reads and saves. */
async function sendWhileWorking(product: Product) {
  const month = nextMonth();
  const client = await product.signIn();
  const anyRoom = await randomRoomPicker(client);
  const start = performance.now();
  const sending = client.json<{ batch_id: string }>({
    method: 'POST',
    path: '/api/invoices/send',
    body: { month },
  });

  let batchId: string | undefined;
  let progress: Progress | undefined;
  const [reads, saves] = [[], []] as [number[], number[]];
  async function keepWorking() {
    let colleague = client;
    while (progress?.queued !== 0) {
      // An access token lasts a quarter of an hour, and a slow machine may need longer.
      if (reads.length % 500 === 499) colleague = await product.signIn();
      reads.push((await colleague.send({ path: listPath('invoices', { range: [0, 49] }) })).ms);
      saves.push((await colleague.send(editOf(anyRoom()))).ms);
      if (batchId)
        progress = await colleague.json<Progress>({ path: `/api/mail/batches/${batchId}` });
      await sleep(PAUSE_MS);
    }
  }
  await Promise.all([sending.then(({ batch_id }) => (batchId = batch_id)), keepWorking()]);
  return {
    ms: performance.now() - start,
    sent: progress?.sent ?? 0,
    read: percentile(reads, 0.95),
    save: percentile(saves, 0.95),
  };
}

/** The server starts afresh with a mail server, so its peak memory is that of this work. */
async function sendInvoices(product: Product) {
  const sink = new Program(
    [join(import.meta.dirname, 'mail-sink.js')],
    {},
    `${product.dataDir}.mail.log`,
  );
  try {
    const client = await product.signIn();
    await client.send({
      method: 'PUT',
      path: '/api/settings',
      body: { operator_name: 'Example Co-Living', paynow_proxy: '202699999E' },
    });
    await client.send({ method: 'POST', path: '/api/rent-runs', body: { month: nextMonth() } });
    await product.restart({
      SMTP_URL: await sink.waitForOutput(/Listening at (\S+)\n/),
      MAIL_FROM: 'rent@example.com',
      PUBLIC_URL: 'https://rooms.example.com',
    });

    const result = await sendWhileWorking(product);
    const received = sink.output().match(/^<.+>$/gm) ?? [];
    if (received.length !== result.sent || new Set(received).size !== result.sent) {
      throw new Error(`${result.sent} emails were sent, but ${received.length} arrived`);
    }
    return { ...result, megabytes: product.server.peakMegabytes() };
  } finally {
    await sink.stop();
  }
}

export async function* email(products: BySize<Product>): AsyncGenerator<ResultRow> {
  const { small, large } = await forBoth(products, sendInvoices);
  const inBoth = (text: (result: typeof small) => string) => ({
    small: text(small),
    large: text(large),
  });

  yield {
    work: "Emailing a month's invoices with their PDFs",
    ...inBoth(({ sent, ms }) => `${formatInteger(sent)} in ${seconds(ms)}`),
    target: `Under ${MAX_SENDING_MS / 60_000} minutes`,
    isMet: large.ms < MAX_SENDING_MS,
  };
  yield {
    work: "A colleague's page and save meanwhile, p95",
    ...inBoth(({ read, save }) => `${formatInteger(read)} and ${formatInteger(save)} ms`),
    target: `Under ${MAX_SCREEN_MS} and ${MAX_SAVE_MS} ms`,
    isMet: large.read < MAX_SCREEN_MS && large.save < MAX_SAVE_MS,
  };
  yield memoryResult("The server's memory meanwhile", {
    small: small.megabytes,
    large: large.megabytes,
  });
}
