import { findPgBouncer, findServerPrograms } from './server-programs.js';
import { startMinio, startRedis } from './stack-servers.js';

/**
 * Runs tests against TEST_REDIS_URL and TEST_S3_URL, or else servers that are thrown away afterwards.
 * The programs are needed either way, by the tests that kill a server of their own.
 * @param {(settings: NodeJS.ProcessEnv) => Promise<boolean>} runTests
 */
export async function withTestStack(runTests) {
  const programs = { ...(await findServerPrograms()), PGBOUNCER_PROGRAM: await findPgBouncer() };
  let redis, minio;

  try {
    if (!process.env.TEST_REDIS_URL) redis = await startRedis(programs.REDIS_PROGRAM);
    if (!process.env.TEST_S3_URL) minio = await startMinio(programs.MINIO_PROGRAM);

    return await runTests({
      ...programs,
      ...(redis && { TEST_REDIS_URL: redis.url }),
      ...(minio && {
        TEST_S3_URL: minio.url,
        TEST_S3_ACCESS_KEY: minio.s3.accessKey,
        TEST_S3_SECRET_KEY: minio.s3.secretKey,
      }),
    });
  } finally {
    await Promise.all([redis?.remove(), minio?.remove()]);
  }
}
