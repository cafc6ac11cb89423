import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, say } from '../support/programs.js';
import { fail, inProject, ROOT } from './project.js';

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string[]} sources
 * @property {string[]} outputs
 * @property {string} entry
 * @property {string[]} command
 */

/** @type {Target} */
export const BACKEND = {
  name: 'backend',
  sources: [
    'backend/src',
    'common',
    'infra/bench',
    'infra/cli',
    'infra/postgres',
    'infra/support',
    'tsconfig.json',
    'tsconfig.build.json',
  ],
  outputs: ['dist/backend', 'dist/common', 'dist/infra'],
  entry: 'dist/infra/cli/main.js',
  command: ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'],
};

/** @type {Target} */
export const FRONTEND = {
  name: 'frontend',
  sources: ['frontend', 'common'],
  outputs: ['dist/frontend'],
  entry: 'dist/frontend/index.html',
  command: [
    'node_modules/vite/bin/vite.js',
    'build',
    '--config=frontend/vite.config.ts',
    `--outDir=${inProject('dist/frontend')}`,
    '--logLevel=error',
  ],
};

/** @param {Target} target */
export function isBuilt(target) {
  const stamp = stampOf(target);
  if (!existsSync(stamp) || !existsSync(inProject(target.entry))) return false;
  return readFileSync(stamp, 'utf8') === fingerprint(target);
}

/** @param {Target} target */
export async function build(target) {
  say(`Building the ${target.name}…`);
  const sources = fingerprint(target);

  // An empty stamp matches no sources, so an interrupted build is repeated.
  writeFileSync(stampOf(target), '');
  const startedAt = statSync(stampOf(target)).mtimeMs;

  const env = { ...process.env, NODE_ENV: 'production' };
  if (!(await run(process.execPath, target.command, { cwd: ROOT, env }))) {
    fail(`The ${target.name} could not be built.`);
  }

  // The output of deleted sources goes last, so that a running server never misses a file.
  for (const file of target.outputs.flatMap(filesUnder)) {
    if (statSync(inProject(file)).mtimeMs < startedAt) rmSync(inProject(file));
  }
  writeFileSync(stampOf(target), sources);
}

/** @param {Target} target */
function stampOf(target) {
  return inProject('dist', `.${target.name}-sources`);
}

/**
 * Hashes contents, because a checkout or a copy changes the timestamps of identical files.
 * @param {Target} target
 */
function fingerprint(target) {
  const hash = createHash('sha256');
  const files = [...target.sources, 'package-lock.json'].flatMap(filesUnder);
  for (const file of files.filter((name) => !name.endsWith('.test.ts')).sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(inProject(file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} path a file or a folder, from the project's root
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(inProject(path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(inProject(path))
    .filter((name) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((name) => filesUnder(join(path, name)));
}
