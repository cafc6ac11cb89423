import { StoreUnavailable } from '../../src/platform/errors.js';
import { S3Store } from '../../src/platform/storage/files/s3-store.js';
import { startServer } from '../../src/server.js';
import { startWorker } from '../../src/worker.js';
import { newInstallation } from '../service.js';
import { useOwnServers } from './servers.js';

const servers = useOwnServers();

async function expectNoStart(overrides, message) {
  const { settings, remove } = await newInstallation(overrides);
  const refused = (start) =>
    expect(start(settings)).rejects.toMatchObject({ name: 'SetupError', message });

  await Promise.all([startServer, startWorker].map(refused)).finally(remove);
}

describe('a start fails with a one-line error', () => {
  it.each(['accessKey', 'secretKey'])('when MinIO refuses the %s', (wrong) =>
    expectNoStart(
      { s3: { ...servers.minio.s3, [wrong]: 'not-the-right-one' } },
      'The store at S3_URL refuses S3_ACCESS_KEY and S3_SECRET_KEY.',
    ),
  );

  it.each([':wrong@', ''])('when Redis refuses the password "%s"', (password) =>
    expectNoStart(
      { redisUrl: servers.redis.url.replace(/:\w+@/, password) },
      'Redis refuses the user or password in REDIS_URL.',
    ),
  );

  it('when MinIO and Redis are not running', async () => {
    const { minio, redis } = servers;
    await Promise.all([minio.kill(), redis.kill()]);
    try {
      await expectNoStart(
        { s3: minio.s3 },
        'The file store does not answer; check S3_URL, and that it is running.',
      );
      await expectNoStart(
        { redisUrl: redis.url },
        'Redis does not answer; check REDIS_URL, and that it is running.',
      );
    } finally {
      for (const server of [minio, redis]) server.launch();
      await Promise.all([minio.ready(), redis.ready()]);
    }
  });

  it('when Redis hangs', () => {
    servers.redis.pause();
    return expectNoStart(
      { redisUrl: servers.redis.url },
      'Redis does not answer; check REDIS_URL, and that it is running.',
    );
  });
});

it('gives up on a file store that hangs, never calls a file missing, and recovers', async () => {
  const store = new S3Store(servers.minio.s3);
  await store.writeIfAbsent('keys/one', Buffer.from('kept'));

  servers.minio.pause();
  const attempts = [
    store.read('keys/one'),
    store.stream('keys/one'),
    store.writeIfAbsent('keys/two', Buffer.alloc(10_000_000)),
    store.remove('keys/three'),
    store.list('keys')[Symbol.asyncIterator]().next(),
  ];
  await Promise.all(attempts.map((attempt) => expect(attempt).rejects.toThrow(StoreUnavailable)));

  servers.minio.resume();
  expect(String(await store.read('keys/one'))).toBe('kept');
});
