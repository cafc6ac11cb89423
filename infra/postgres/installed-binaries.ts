import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { capture, findOnPath, foldersOnPath, isProgram } from '../support/programs.js';
import type { Account } from './account.js';

export const MIN_MAJOR_VERSION = 15;
const EXTENSIONS = ['pg_trgm', 'btree_gist'];

/** Folders that hold one installation for each version, and how those are named. */
const INSTALL_LOCATIONS: [parent: string, name: RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/], // Debian, Ubuntu
  ['/usr', /^pgsql-\d+$/], // Red Hat
  ['/usr/lib', /^postgresql-?\d+$/], // SUSE
  ['/usr/local', /^pgsql$/], // built from source
  ['/opt/homebrew/opt', /^postgresql(@\d+)?$/],
  ['/usr/local/opt', /^postgresql(@\d+)?$/],
  ['/home/linuxbrew/.linuxbrew/opt', /^postgresql(@\d+)?$/],
  ['/opt/local/lib', /^postgresql\d+$/], // MacPorts
  ['/Applications/Postgres.app/Contents/Versions', /^\d+$/],
  ['/Library/PostgreSQL', /^\d+$/],
];

export interface Requirements {
  account: Account;
  /** The version that made the cluster, if there is one already. */
  major?: number;
}

export async function findInstalled(requirements: Requirements) {
  return (
    (await firstSuitable(foldersOnPath(), requirements)) ??
    (await firstSuitable(await askPgConfig(findOnPath('pg_config'), '--bindir'), requirements)) ??
    (await firstSuitable(
      INSTALL_LOCATIONS.flatMap(([parent, name]) => binFoldersIn(parent, name)),
      requirements,
    ))
  );
}

/** The `bin` folders of the installations in `parent`, newest first. */
export function binFoldersIn(parent: string, name: RegExp) {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((entry) => name.test(entry))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((entry) => join(parent, entry, 'bin'));
}

export async function firstSuitable(folders: string[], { account, major }: Requirements) {
  for (const folder of folders.filter((candidate) => isProgram(join(candidate, 'postgres')))) {
    const binDir = dirname(realpathSync(join(folder, 'postgres')));
    if (!isProgram(join(binDir, 'initdb'))) continue;

    const found = await majorOf(binDir, account);
    const fits = major === undefined ? found >= MIN_MAJOR_VERSION : found === major;
    if (fits && (await hasExtensions(binDir, found))) return binDir;
  }
  return undefined;
}

/**
 * Runs as PostgreSQL's account, so that an installation which that account cannot reach is skipped.
 */
async function majorOf(binDir: string, account: Account) {
  const { output } = await capture(join(binDir, 'postgres'), ['--version'], {
    ...account,
    cwd: '/',
  });
  return Number(/\(PostgreSQL\) (\d+)/.exec(output)?.[1] ?? 0);
}

async function hasExtensions(binDir: string, major: number) {
  const holdsAll = (shareDir: string) =>
    EXTENSIONS.every((name) => existsSync(join(shareDir, 'extension', `${name}.control`)));

  // pg_config is the most reliable source, but is often packaged apart from the server.
  const [known] = await askPgConfig(join(binDir, 'pg_config'), '--sharedir');
  if (known) return holdsAll(known);

  const guesses = ['../share', '../share/postgresql', '../share/pgsql'];
  return [...guesses.map((path) => join(binDir, path)), `/usr/share/postgresql/${major}`].some(
    holdsAll,
  );
}

async function askPgConfig(program: string | undefined, flag: string) {
  if (!program) return [];
  const { ok, output } = await capture(program, [flag]);
  return ok ? [output] : [];
}
