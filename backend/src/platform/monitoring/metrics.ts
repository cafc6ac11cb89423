import { timingSafeEqual } from 'node:crypto';
import type { INestApplicationContext } from '@nestjs/common';
import { Router, type Request, type RequestHandler } from 'express';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Database } from '../storage/database/connect.js';
import { NotAuthenticated } from '../errors.js';
import { JobFeed } from '../jobs/job-feed.js';
import { JobQueue } from '../jobs/job-queue.js';
import { readCheckpoint } from '../eventing/log/checkpoint.js';
import { sha256 } from '../storage/keys/digest.js';
import { Disks } from '../storage/disks.js';
import { withTimeout } from '../storage/with-timeout.js';
import { StoreChecks } from './store-checks.js';

/** Labels by the route's pattern, since URLs may hold names and each makes a new series. */
function timeRequests(registry: Registry): RequestHandler {
  const durations = new Histogram({
    name: 'roomledger_http_request_duration_seconds',
    help: 'Time taken to answer API requests',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });

  return (request, response, next) => {
    const finish = durations.startTimer();
    response.once('finish', () => {
      const route = (request.route as { path?: string } | undefined)?.path ?? 'none';
      finish({ method: request.method, route, status: response.statusCode });
    });
    next();
  };
}

/** Reads the gauges for each scrape. A gauge whose store is down is left out, so none is stale. */
async function readStores(app: INestApplicationContext): Promise<Registry> {
  const [stores, disks, checkpoint, jobs, unfinished] = await Promise.all([
    app.get(StoreChecks).run(),
    app.get(Disks).read(),
    withTimeout(readCheckpoint(app.get(Database))),
    withTimeout(app.get(JobQueue).count()),
    withTimeout(app.get(JobFeed).unfinished()),
  ]);

  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `roomledger_${name}`, help, labelNames, registers: [registry] });

  const up = gauge('store_up', 'Whether a store answers', 'store');
  for (const { store, isUp } of stores) up.set({ store }, Number(isUp));

  const free = gauge('disk_free_bytes', 'Room left on a disk', 'holds');
  for (const { holds, free_bytes } of disks) free.set({ holds }, free_bytes ?? 0);

  if (checkpoint) gauge('log_position', 'Events in the read tables').set(checkpoint.position);

  // Workers fill the queue themselves, so only this figure shows that none is running.
  if (unfinished) gauge('unfinished_jobs', 'Jobs to be done, by the tables').set(unfinished.length);

  const queued = gauge('jobs', 'Jobs in the queue', 'state');
  for (const [state, count] of Object.entries(jobs ?? {})) queued.set({ state }, count);
  return registry;
}

/** Prometheus metrics. They have a token of their own, since a scraper is not a member of staff. */
export function metrics(app: INestApplicationContext, token: string): Router {
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });

  const hasToken = ({ headers }: Request) =>
    timingSafeEqual(sha256(headers.authorization ?? ''), sha256(`Bearer ${token}`));

  return Router()
    .get('/api/metrics', async (request, response) => {
      if (!hasToken(request)) throw new NotAuthenticated();

      const all = Registry.merge([ofProcess, await readStores(app)]);
      response.type(all.contentType).send(await all.metrics());
    })
    .use('/api', timeRequests(ofProcess));
}
