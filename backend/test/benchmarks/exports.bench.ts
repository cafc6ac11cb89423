import { get } from 'node:http';
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { sql } from 'kysely';
import { homeWithRooms } from '../examples.js';
import { exportPath } from '../exports.js';
import { useService } from '../service.js';
import { addRooms, lengthenLog } from './long-log.js';

const service = useService();

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** The memory in use after a garbage collection. */
function held() {
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function measure(name, resource, format) {
  const before = held();
  const start = performance.now();
  const samples = [];
  const rss = [process.memoryUsage.rss()];
  const sampler = setInterval(() => {
    rss.push(process.memoryUsage.rss());
    samples.push(held() - before);
  }, 2500);

  const headers = { Authorization: `Bearer ${service.admin.session.access_token}` };
  const url = `${service.url}/api/${exportPath(resource, {}, format)}`;
  const [response] = await once(get(url, { headers }), 'response');
  let size = 0;
  for await (const chunk of response) size += chunk.length;
  clearInterval(sampler);

  expect(response.statusCode).toBe(200);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  process.stdout.write(
    `${name} as ${format}: ${megabytes(size)} MB in ${seconds} s. ` +
      `Resident memory from ${megabytes(rss[0])} to at most ${megabytes(Math.max(...rss))} MB. ` +
      `MB held beyond the start: ${samples.map(megabytes).join(' ')}\n`,
  );
}

it('prints the time and the memory that large exports take', async () => {
  await homeWithRooms(service.admin);
  await lengthenLog(service.db, [service.admin.session.user.id], 50_000);
  await addRooms(service.db, 90_000, 10_002);
  await sql`analyze`.execute(service.db);

  await measure('100,000 rooms', 'rooms', 'csv');
  await measure('100,000 rooms', 'rooms', 'xlsx');
  await measure('50,000 events', 'events', 'csv');
}, 900_000);
