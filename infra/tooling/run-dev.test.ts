import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Client } from '../../backend/test/client.js';
import { aProperty } from '../../backend/test/examples.js';
import { follow } from '../../backend/test/live.js';
import { hasStopped } from '../test/embedded.js';
import { cleanUp, Launcher, ROOT, temporaryFolder, until } from '../test/launcher.js';

const SOURCES = ['backend/src', 'common', 'frontend', 'infra', 'package.json'];
const START_TIMEOUT_MS = 180_000;

let project, realData, dev, admin;

/** A copy of the sources to edit. Its packages are links, and its lock file says that they are current. */
function copyProject() {
  const copy = temporaryFolder();
  const configs = readdirSync(ROOT).filter((name) => name.startsWith('tsconfig.'));
  for (const path of [...SOURCES, ...configs]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }

  const packages = readdirSync(join(ROOT, 'node_modules')).filter((name) => name !== '.vite');
  mkdirSync(join(copy, 'node_modules'));
  for (const name of packages) {
    symlinkSync(join(ROOT, 'node_modules', name), join(copy, 'node_modules', name));
  }
  cpSync(join(ROOT, 'node_modules/.package-lock.json'), join(copy, 'package-lock.json'));
  return copy;
}

beforeAll(async () => {
  project = copyProject();
  realData = join(temporaryFolder(), 'real');
  const env = { DATA_DIR: realData, DATABASE_URL: 'postgres://127.0.0.1:1/never' };
  dev = new Launcher([process.execPath, 'infra/bin/dev.js'], env, project);

  const url = await dev.ready(START_TIMEOUT_MS);
  const [, email, password] = /Email: +(\S+)\s+Password: (\S+)/.exec(dev.stdout);
  admin = await new Client(url).signIn({ email, password });
}, START_TIMEOUT_MS);

afterAll(cleanUp);

describe('npm run dev', () => {
  it('serves the page with hot reloading, and no file of its data folder', async () => {
    const page = await fetch(`${admin.url}/login`);
    const data = await fetch(`${admin.url}/@fs${project}/.dev/data/postgres/connection.json`);

    expect(await page.text()).toContain('/@vite/client');
    expect(data.status).toBe(403);
  });

  it('proxies the API and its live updates', async () => {
    const live = await follow(admin);
    await admin.create('properties', aProperty());

    expect(await live.next()).toMatch(/^data: /m);
    await live.leave();
  });

  it('keeps running while a file does not compile, and restarts once it does', async () => {
    const file = join(project, 'backend/src/server.ts');
    const source = readFileSync(file, 'utf8');

    appendFileSync(file, 'const = ;');
    await until(() => dev.stderr.includes('backend/src/server.ts'));
    expect((await admin.get('health')).status).toBe(200);

    writeFileSync(file, `${source}console.log('Edited');`);
    await until(() => /Edited[^]*is ready/.test(dev.stdout));
    expect(await admin.list('properties')).toHaveLength(1);
  });

  it('stops every process on Ctrl+C, and has left real data alone', async () => {
    expect(await dev.stop('SIGINT')).toBe(0);

    expect(() => process.kill(-dev.pid, 0)).toThrow('ESRCH');
    expect(hasStopped(join(project, '.dev/data'))).toBe(true);
    expect(existsSync(realData)).toBe(false);
  });
});
