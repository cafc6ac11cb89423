import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, YAML11_SCHEMA } from 'js-yaml';
import { readSettings } from './cli/settings.js';
import { cleanUp, ROOT, temporaryFolder } from './test/launcher.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const compose = load(read(ROOT, 'docker-compose.yml'), { schema: YAML11_SCHEMA });
const dockerfile = read(ROOT, 'infra/Dockerfile');
const { services } = compose;
const STORES = ['eventstore', 'postgres', 'redis', 'minio'];

afterEach(cleanUp);

/** Runs a service's start-up script with a folder as its secrets, and `env` in the product's place. */
function runEntrypoint({ entrypoint: [shell, flags, script] }, secrets) {
  const local = script.replaceAll('$$', '$').replaceAll('/secrets', secrets);
  const env = { PATH: process.env.PATH };
  return String(execFileSync(shell, [flags, local.replace(/exec node .*/, 'env')], { env }));
}

it('publishes only the app, on loopback, and keeps the stores on a closed network', () => {
  const { app, worker, secrets, ...rest } = services;

  expect(app.ports).toEqual(['${APP_ADDRESS:-127.0.0.1:3000}:3000']);
  expect(secrets.network_mode).toBe('none');
  // The worker has to reach the mail server.
  expect([worker.ports, worker.networks]).toEqual([undefined, ['outside', 'stores']]);
  expect(compose.networks.stores.internal).toBe(true);
  for (const { ports, networks } of Object.values(rest)) {
    expect({ ports, networks }).toEqual({ ports: undefined, networks: ['stores'] });
  }
});

it('pins every image to a release', () => {
  const images = Object.values(services).flatMap(({ image }) => image ?? []);

  for (const image of [...images, /^FROM (\S+)/m.exec(dockerfile)[1]]) {
    expect(image).toMatch(/:(\d+\.\d+|RELEASE\.\d{4})/);
  }
});

it.each(STORES)('gives %s a volume and a health check, and waits for it', (store) => {
  expect(services[store].volumes[0]).toMatch(new RegExp(`^${store}:/`));
  expect(services[store].healthcheck.test[0]).toMatch(/^CMD/);
  for (const { depends_on } of [services.app, services.worker]) {
    expect(depends_on[store]).toEqual({ condition: 'service_healthy' });
  }
});

it('has no secret of its own, and no telemetry', () => {
  const variables = Object.values(services).flatMap(({ environment = {} }) =>
    Object.entries(environment),
  );

  for (const [name, value] of variables.filter(([name]) => /PASSWORD|SECRET|TOKEN/.test(name))) {
    expect(value).toMatch(name.endsWith('_FILE') ? /^\/secrets\// : /^\$\{\w+:-\}$/);
  }
  expect(services.eventstore.environment.KURRENTDB_TELEMETRY_OPTOUT).toBe('true');
});

it('makes different passwords once, and hands the product valid settings with them', () => {
  const folder = temporaryFolder();
  runEntrypoint(services.secrets, folder);
  const passwords = ['postgres', 'redis', 'minio'].map((store) => read(folder, store));
  runEntrypoint(services.secrets, folder);

  const given = Object.entries(services.app.environment).filter(([, value]) => value[0] !== '$');
  const exported = runEntrypoint(services.app, folder)
    .split('\n')
    .map((line) => line.split('='));
  const { databaseUrl, redisUrl, s3 } = readSettings(Object.fromEntries([...given, ...exported]));

  expect(new Set(passwords.filter((password) => /^[\da-f]{48}$/.test(password))).size).toBe(3);
  expect([new URL(databaseUrl).password, new URL(redisUrl).password, s3.secretKey]).toEqual(
    passwords,
  );
});

it("shows the app and the worker the host's BACKUP_DIR at one path", () => {
  for (const { environment, volumes } of [services.app, services.worker]) {
    const [, path] = /^\$\{BACKUP_DIR:\+(.+)\}$/.exec(environment.BACKUP_DIR);
    expect(volumes).toContain(`\${BACKUP_DIR:-no-backups}:${path}`);
  }
  expect(compose.volumes).toHaveProperty('no-backups');
});

it('runs the product as an ordinary user, on a read-only file system', () => {
  expect(dockerfile.split(/^FROM /m).at(-1)).toMatch(/^USER node$/m);
  for (const { user, read_only } of [services.app, services.worker]) {
    expect({ user, read_only }).toEqual({ user: undefined, read_only: true });
  }
});
