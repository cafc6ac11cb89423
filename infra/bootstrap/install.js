import { existsSync, readFileSync } from 'node:fs';
import { run, say } from '../support/programs.js';
import { fail, inProject, ROOT } from './project.js';

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Entry */

/** npm writes this file at the end of every install. */
const INSTALLED = 'node_modules/.package-lock.json';

/**
 * Whether node_modules holds what the lock file names.
 * @param {{ withTools: boolean }} need
 */
export function isInstalled({ withTools }) {
  if (!existsSync(inProject(INSTALLED))) return false;
  const installed = packagesIn(INSTALLED);

  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    if (path === '') return true;
    const found = installed[path];
    if (found) return found.version === wanted.version;
    return wanted.optional || wanted.devOptional || (wanted.dev && !withTools);
  });
}

export async function install() {
  say('Installing packages…');
  // The compilers are devDependencies, which NODE_ENV=production would leave out.
  const everything = ['--include=dev', '--include=optional'];
  const quietFlags = ['--no-audit', '--no-fund', '--loglevel=error'];

  // No package needs its scripts, and our own `prepare` would wait for the lock that is held here.
  if (
    !(await run('npm', ['ci', '--ignore-scripts', ...everything, ...quietFlags], { cwd: ROOT }))
  ) {
    fail('The packages could not be installed with `npm ci`.');
  }
}

/**
 * @param {string} lockFile
 * @returns {Record<string, Entry>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(inProject(lockFile), 'utf8')).packages;
}
