import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Logger } from 'pino';
import { AppModule } from './app-module.js';
import { AccessRecovery, type FirstAdministrator } from '#modules/administration';
import { explainStoreFailure, openStores, throwExplained } from './open-stores.js';
import { Writer } from './platform/eventing/commands/writer.js';
import { SetupError } from './platform/errors.js';
import { HttpAdapter } from './platform/api/http/adapter.js';
import { configureHttp } from './platform/api/configure-http.js';
import { createLogger, nestLogger } from './platform/api/http/logging.js';
import { JobQueue } from './platform/jobs/job-queue.js';
import { JobRunner } from './platform/jobs/job-runner.js';
import { LiveStreams } from './platform/api/live/live-streams.js';
import { HealthController } from './platform/monitoring/health-controller.js';
import type { ServiceSettings } from './platform/service-settings.js';

export interface RunningServer {
  url: string;
  /** Present when this start made the first account. */
  firstAdministrator?: FirstAdministrator;
  close(): Promise<void>;
}

export const APP_OPTIONS = { bodyParser: false, abortOnError: false };

/** How long requests under way get to finish when the server stops. */
const CLOSING_GRACE_MS = 3000;

async function listen(app: NestExpressApplication, { host, port }: ServiceSettings) {
  await app.init();

  const server = app.getHttpServer();
  await new Promise<void>((resolve, reject) => {
    server.once('error', ({ code }: NodeJS.ErrnoException) => {
      const reason = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${code})`;
      reject(new SetupError(`Port ${port} on ${host} ${reason}; choose another PORT or HOST.`));
    });
    server.listen(port, host, resolve);
  });

  const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  const authority = reachable.includes(':') ? `[${reachable}]` : reachable;
  return `http://${authority}:${(server.address() as AddressInfo).port}`;
}

async function close(app: NestExpressApplication): Promise<void> {
  const server = app.getHttpServer();
  app.get(LiveStreams).stop();
  const cutOff = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
  await new Promise((closed) => server.close(closed));
  clearTimeout(cutOff);
  await app.get(JobRunner).stop();
  await app.close();
}

/** Takes a new application through every step of a start, and closes it if one of them fails. */
export async function serve(
  app: NestExpressApplication,
  settings: ServiceSettings,
  logger: Logger,
): Promise<RunningServer> {
  try {
    await configureHttp(app, settings, logger);
    await app.get(JobQueue).ping();
    await openStores(app);
    const url = await listen(app, settings);

    // This comes last because a generated password is shown once, and only by a start that works.
    const firstAdministrator = await app
      .get(AccessRecovery)
      .ensureAdministrator(settings.adminEmail, settings.adminPassword);

    app.get(Writer).followRemoteLog();
    if (settings.runsJobs ?? true) app.get(JobRunner).start();
    app.get(HealthController).markStarted();
    return { url, firstAdministrator, close: () => close(app) };
  } catch (error) {
    await close(app);
    throw explainStoreFailure(error);
  }
}

export async function startServer(settings: ServiceSettings): Promise<RunningServer> {
  const logger = createLogger(settings);
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.with(settings),
    new HttpAdapter(),
    {
      ...APP_OPTIONS,
      logger: false,
    },
  ).catch(throwExplained);

  // Until here a failure is the caller's to report, as one sentence.
  app.useLogger(nestLogger(logger));
  return serve(app, settings, logger);
}
