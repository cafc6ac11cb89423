import { startMinio, startPgBouncer, startRedis } from '../../../infra/tooling/stack-servers.js';

export { startMinio, startPgBouncer, startRedis };

/** A Redis and a MinIO for one file's tests alone. Each test finds both of them running. */
export function useOwnServers() {
  const servers = { redis: undefined, minio: undefined };

  beforeAll(async () => {
    servers.redis = await startRedis();
    servers.minio = await startMinio();
  });
  afterEach(() => Object.values(servers).forEach((server) => server.resume()));
  afterAll(() => Promise.all([servers.redis?.remove(), servers.minio?.remove()]));
  return servers;
}
