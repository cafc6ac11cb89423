// `test.js` runs everything. `test.js SUITE …` runs one suite, and passes its arguments on.
// `test.js setup` stops once the packages, the build and the browser are ready.
import { BACKEND, FRONTEND } from '../bootstrap/build.js';
import { prepare } from '../bootstrap/prepare.js';
import { fail, ROOT } from '../bootstrap/project.js';
import { run } from '../support/programs.js';
import { findChromium } from './chromium.js';
import { withTestDatabase } from './test-database.js';
import { runFaultTests } from './test-faults.js';
import { withTestStack } from './test-stack.js';

const JEST = [
  // Jest needs this flag to load ES modules.
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  // For the worker pool's threads, whose modules Jest does not load.
  '--conditions=roomledger-source',
  '--import=./infra/tooling/typescript-in-threads.js',
  'node_modules/jest/bin/jest.js',
];
const PLAYWRIGHT = ['node_modules/@playwright/test/cli.js', 'test'];

/** The tests start the product themselves, and must never reach the caller's real data. */
const PRODUCT_SETTINGS =
  /^(PORT|HOST|DATA_DIR|ADMIN_\w+|DATABASE_URL|REDIS_URL|S3_\w+|RUN_JOBS|TRUST_PROXY|PUBLIC_URL|SMTP_URL|MAIL_FROM|BACKUP_\w+|METRICS_TOKEN|NODE_ENV)$/;

const [suite, ...args] = process.argv.slice(2);
process.exit((await runSuite()) ? 0 : 1);

async function runSuite() {
  if (suite === 'unit') {
    await prepare([], { keepPackages: true });
    return unitTests();
  }
  if (suite === 'stack') {
    await prepare([BACKEND, FRONTEND], { withTools: true, keepPackages: true });
    return withTestStack((servers) => unitTests(['--config', 'jest.stack.config.js'], servers));
  }
  if (suite === 'faults') {
    await prepare([BACKEND, FRONTEND], { withTools: true, keepPackages: true });
    return runFaultTests([...JEST, '--config', 'jest.faults.config.js', ...args]);
  }
  if (suite === 'package') {
    await prepare([BACKEND, FRONTEND], { withTools: true, keepPackages: true });
    return node([...JEST, '--config', 'jest.package.config.js', ...args], {});
  }
  if (suite !== undefined && suite !== 'browser' && suite !== 'setup') {
    fail('To run some of the tests, use `npm run test:unit -- PATH` or `npm run test:browser`.');
  }

  const keepPackages = suite === 'browser';
  const prepared = prepare([BACKEND, FRONTEND], { withTools: true, keepPackages });
  const [chromium] = await Promise.all([findChromium(prepared), prepared]);
  if (suite === 'setup') return true;
  if (suite === undefined && !(await unitTests())) return false;

  // A store holds one log, so the browser tests' products cannot share the one that Jest is given.
  return node([...PLAYWRIGHT, ...args], { CHROMIUM_PATH: chromium, EVENTSTORE_URL: undefined });
}

/**
 * @param {string[]} options
 * @param {NodeJS.ProcessEnv} settings
 */
function unitTests(options = [], settings = {}) {
  return withTestDatabase((url) =>
    node([...JEST, ...options, ...args], { ...settings, TEST_DATABASE_URL: url }),
  );
}

/**
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} settings
 */
async function node(command, settings) {
  const inherited = Object.entries(process.env).filter(([name]) => !PRODUCT_SETTINGS.test(name));
  const env = { ...Object.fromEntries(inherited), ...settings };

  // An interrupt ends the tests, and leaves this process to clean up after them.
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupt.abort());

  const stopping = { signal: interrupt.signal, killSignal: /** @type {const} */ ('SIGINT') };
  return run(process.execPath, command, { cwd: ROOT, env, stdio: 'inherit', ...stopping });
}
