import { randomUUID } from 'node:crypto';

const { env } = process;

/** True under `npm run test:stack`. */
export const IS_ON_STACK = env.TEST_ON_STACK === 'true';

/** Settings for an unused bucket in the test run's MinIO. */
export function freshS3() {
  return {
    url: `${env.TEST_S3_URL}/test-${randomUUID()}`,
    accessKey: env.TEST_S3_ACCESS_KEY,
    secretKey: env.TEST_S3_SECRET_KEY,
  };
}

/** Settings for an unused Redis prefix and MinIO bucket, and for a log outside PostgreSQL. */
export async function stackSettings() {
  if (!IS_ON_STACK) return { settings: {}, stop() {} };

  // Imported late, so that the other suites do not load gRPC for every test file.
  const { EventStoreDouble } = await import('../eventstore/double.js');
  const double = env.EVENTSTORE_URL ? undefined : await EventStoreDouble.start();
  const settings = {
    redisUrl: env.TEST_REDIS_URL,
    redisPrefix: `test-${randomUUID()}`,
    s3: freshS3(),
    ...(double && { eventStoreUrl: double.url, eventStoreOptions: { timeoutMs: 30_000 } }),
  };
  return { settings, stop: () => double?.stop() };
}
