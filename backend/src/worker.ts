import { NestFactory } from '@nestjs/core';
import { AppModule } from './app-module.js';
import { explainStoreFailure, openStores, throwExplained } from './open-stores.js';
import { Writer } from './platform/eventing/commands/writer.js';
import { createLogger, nestLogger } from './platform/api/http/logging.js';
import { JobQueue } from './platform/jobs/job-queue.js';
import { JobRunner } from './platform/jobs/job-runner.js';
import type { ServiceSettings } from './platform/service-settings.js';

/** Runs jobs without serving anything, beside any number of servers and other workers. */
export async function startWorker(settings: ServiceSettings): Promise<{ close(): Promise<void> }> {
  const app = await NestFactory.createApplicationContext(AppModule.with(settings), {
    logger: false,
    abortOnError: false,
  }).catch(throwExplained);
  app.useLogger(nestLogger(createLogger(settings)));

  async function close() {
    await app.get(JobRunner).stop();
    await app.close();
  }

  try {
    await app.get(JobQueue).ping();
    await openStores(app);
  } catch (error) {
    await close();
    throw explainStoreFailure(error);
  }
  app.get(Writer).followRemoteLog();
  app.get(JobRunner).start();
  return { close };
}
