import { readFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { RequestError, SetupError } from '../../backend/src/platform/errors.js';
import { backup, restore } from './backup.js';
import type { Command } from './command.js';
import { rebuild, resetPassword, verify } from './maintenance.js';
import { reportingLogin } from './reporting-login.js';
import { start } from './start.js';
import { worker } from './worker.js';

const USAGE_EXIT_CODE = 2;

/** On a machine with much memory, V8 would let the heap grow fourfold between two collections. */
const HEAP_GROWTH = '--heap-growing-percent=50';

const SETTINGS_HELP = `Settings, from the environment:
  PORT, HOST                   Where to listen (3000, 127.0.0.1)
  DATA_DIR                     The embedded database, files and keys (the user's data folder)
  ADMIN_EMAIL, ADMIN_PASSWORD  The first administrator (admin@example.com, a generated password)
  DATABASE_URL                 A PostgreSQL server, in place of the embedded one
  EVENTSTORE_URL               An EventStoreDB server, to hold the log
  REDIS_URL                    A Redis server, to hold the job queue
  S3_URL                       MinIO or S3, to hold files and keys
  S3_ACCESS_KEY, S3_SECRET_KEY Its credentials
  S3_REGION                    Its region, unless an Amazon host names it
  RUN_JOBS                     false leaves background jobs to separate workers (true)
  TRUST_PROXY                  The number of proxies in front, or their addresses (none)
  PUBLIC_URL                   The address that links point to, in email and on labels
  SMTP_URL, MAIL_FROM          The mail server and the sender. They need PUBLIC_URL
  BACKUP_DIR, BACKUP_KEEP      A folder for nightly backups, and how many it keeps (none, 14)
  METRICS_TOKEN                Serves /api/metrics to the bearer of this token
  LOG_LEVEL                    debug, info, warn, error or silent (info)`;

const help: Command = {
  summary: 'Show this text',
  parameters: [],
  run() {
    const line = (usage: string, summary: string) => `  ${usage.padEnd(22)}${summary}`;
    const lines = [...COMMANDS].flatMap(([name, command]) => [
      line(synopsis(name, command), command.summary),
      ...Object.entries(command.flags ?? {}).map(([flag, summary]) => line(`  ${flag}`, summary)),
    ]);
    console.log(`Usage: roomledger COMMAND\n\nCommands:\n${lines.join('\n')}\n\n${SETTINGS_HELP}`);
    return Promise.resolve(0);
  },
};

const version: Command = {
  summary: 'Show the version',
  parameters: [],
  async run() {
    // This file runs from dist/infra/cli.
    const manifest = await readFile(new URL('../../../package.json', import.meta.url), 'utf8');
    console.log((JSON.parse(manifest) as { version: string }).version);
    return 0;
  },
};

export const COMMANDS = new Map<string, Command>([
  ['start', start],
  ['worker', worker],
  ['verify', verify],
  ['rebuild', rebuild],
  ['backup', backup],
  ['restore', restore],
  ['reset-password', resetPassword],
  ['reporting-login', reportingLogin],
  ['help', help],
  ['version', version],
]);

/** Runs a command line, and returns the exit code. */
export async function main(argv: string[]) {
  setFlagsFromString(HEAP_GROWTH);
  // Output that cannot be written, to a full disk or a closed pipe, must not end a server.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});

  const [name = 'help', ...words] = withFlagsAsCommands(argv);

  const command = COMMANDS.get(name);
  if (!command) {
    console.error(`There is no command "${name}"; "roomledger help" lists them.`);
    return USAGE_EXIT_CODE;
  }
  const flags = words.filter((word) => Object.hasOwn(command.flags ?? {}, word));
  const args = words.filter((word) => !flags.includes(word));
  if (args.length !== command.parameters.length) {
    console.error(`Usage: roomledger ${synopsis(name, command)}`);
    return USAGE_EXIT_CODE;
  }

  try {
    return await command.run(args, flags);
  } catch (error) {
    // Any other error is a bug, so its stack trace is printed.
    const isExpected = error instanceof SetupError || error instanceof RequestError;
    console.error(isExpected ? error.message : error);
    return 1;
  }
}

function withFlagsAsCommands(argv: string[]) {
  if (argv.includes('--help') || argv.includes('-h')) return ['help'];
  if (argv[0] === '--version' || argv[0] === '-v') return ['version'];
  return argv;
}

function synopsis(name: string, { parameters }: Command) {
  return [name, ...parameters].join(' ');
}
