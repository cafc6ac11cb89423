// `npm run dev`. `tsc --watch` compiles the backend, `node --watch` restarts it, and Vite serves the
// frontend. This process holds the embedded database open, so that a restart does not wait for it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { prepare } from '../bootstrap/prepare.js';
import { fail, inProject, ROOT } from '../bootstrap/project.js';
import { errorMessage } from '../support/errors.js';
import { acquireLock } from '../support/folder-lock.js';
import { say } from '../support/programs.js';

/** @import { AddressInfo } from 'node:net' */
/** @import { Settings } from '../cli/settings.js' */

const DEV_DIR = inProject('.dev');
const BUILD_DIR = join(DEV_DIR, 'build');
const ADMIN = { ADMIN_EMAIL: 'admin@example.com', ADMIN_PASSWORD: 'roomledger-development' };

const args = process.argv.slice(2);
if (args.some((arg) => arg !== '--demo')) fail('Usage: npm run dev [-- --demo]');
const isDemo = args.includes('--demo');

await prepare([], { withTools: true });
const lock = await acquireLock(join(DEV_DIR, 'lock'));
if (!lock) fail('`npm run dev` is already running in this folder.');

/** @type {(() => Promise<unknown>)[]} */
const cleanups = [];
let isStopping = false;

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(0));
await start().catch((error) => {
  say(errorMessage(error));
  return stop(1);
});

async function start() {
  await startCompiler();
  const settings = await devSettings();
  const { default: getPort } = await import('get-port');
  const backendPort = await getPort({ host: settings.host });

  const url = await startFrontend(settings, backendPort);
  await startDatabase(settings);
  startBackend({ ...settings, port: backendPort }, url);
}

/** @param {number} exitCode */
async function stop(exitCode) {
  // Under npm a single Ctrl+C arrives twice, from the terminal and from npm.
  if (isStopping) return;
  isStopping = true;

  while (cleanups.length > 0) await cleanups.pop()?.();
  process.exit(exitCode);
}

/** Resolves after the first compilation without errors. One with errors writes no files. */
async function startCompiler() {
  say('Building the backend…');
  await rm(BUILD_DIR, { recursive: true, force: true });
  await mkdir(BUILD_DIR);

  // With its own copy of this file, the build resolves `#platform/…` to itself and not to `dist`.
  const manifest = await readFile(inProject('package.json'), 'utf8');
  await writeFile(join(BUILD_DIR, 'package.json'), manifest.replaceAll('./dist/', './'));

  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.dev.json'];
  const { stdout } = startNode([...tsc, '--watch', '--preserveWatchOutput', '--locale', 'en']);
  await new Promise((resolve) => {
    createInterface(stdout).on('line', (line) => {
      if (line.includes('Found 0 errors')) resolve(undefined);
      else if (line.includes('error')) say(line);
    });
  });
}

/** Only two settings come from the environment, so that no real data or store can be reached. */
async function devSettings() {
  /** @type {typeof import('../cli/settings.js')} */
  const { readSettings } = await importCompiled('infra/cli/settings.js');
  const { PORT, LOG_LEVEL = 'warn' } = process.env;
  const DATA_DIR = join(DEV_DIR, isDemo ? 'demo' : 'data');
  return readSettings({ ...ADMIN, PORT, LOG_LEVEL, DATA_DIR });
}

/**
 * Returns the app's URL. Vite runs as middleware, since its own server would exit on SIGTERM before
 * the backend and the database have stopped.
 * @param {Settings} settings
 * @param {number} backendPort
 */
async function startFrontend(settings, backendPort) {
  /** @type {typeof import('../cli/address.js')} */
  const { checkAddress } = await importCompiled('infra/cli/address.js');
  await checkAddress(settings);

  const { host, port } = settings;
  const server = createServer();
  const { createServer: createVite } = await import('vite');
  const vite = await createVite({
    configFile: inProject('frontend/vite.config.ts'),
    clearScreen: false,
    server: {
      middlewareMode: true,
      ws: { server },
      proxy: { '/api/': { target: `http://${host}:${backendPort}` } },
    },
  });
  cleanups.push(() => vite.close());

  await once(server.on('request', vite.middlewares).listen(port, host), 'listening');
  return `http://${host}:${/** @type {AddressInfo} */ (server.address()).port}`;
}

/** @param {Settings} settings */
async function startDatabase({ dataDir }) {
  /** @type {typeof import('../cli/data-folder.js')} */
  const { ensureDataFolder } = await importCompiled('infra/cli/data-folder.js');
  /** @type {typeof import('../cli/demo.js')} */
  const { markDemoIfNew } = await importCompiled('infra/cli/demo.js');
  /** @type {typeof import('../postgres/index.js')} */
  const { openEmbeddedPostgres } = await importCompiled('infra/postgres/index.js');

  await ensureDataFolder(dataDir);
  if (isDemo) await markDemoIfNew(dataDir);
  const database = await openEmbeddedPostgres(dataDir);
  cleanups.push(() => database.release());
}

/**
 * @param {Settings} settings
 * @param {string} url
 */
function startBackend(settings, url) {
  const readyMessage = `
  Email:    ${ADMIN.ADMIN_EMAIL}
  Password: ${ADMIN.ADMIN_PASSWORD}
Roomledger is ready at ${url}`;
  /** @type {import('./dev-backend.js').DevOptions} */
  const options = { settings, isDemo, readyMessage };

  // The options are not an argument, because `node --watch` prints the arguments at each restart.
  const env = { ...process.env, DEV_OPTIONS: JSON.stringify(options) };
  const watch = [`--watch-path=${BUILD_DIR}`, '--watch-preserve-output', '--enable-source-maps'];
  const { stdout } = startNode([...watch, '.dev/build/infra/tooling/dev-backend.js'], env);
  stdout.pipe(process.stdout);
}

/** @param {string[]} nodeArgs */
function startNode(nodeArgs, env = process.env) {
  const child = spawn(process.execPath, nodeArgs, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  cleanups.push(() => {
    child.kill();
    return closed;
  });
  // A watcher never exits by itself, and the other parts are of no use without it.
  child.on('exit', () => stop(1));
  return child;
}

/** @param {string} path */
function importCompiled(path) {
  return import(pathToFileURL(join(BUILD_DIR, path)).href);
}
