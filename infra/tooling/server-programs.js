import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail, inProject } from '../bootstrap/project.js';
import { findOnPath, run, say } from '../support/programs.js';
import { unpackPackages, WRAPPER_START } from './debian-packages.js';

const HOME = inProject('node_modules', '.cache', 'servers');

/**
 * A program on PATH, or else conda-forge's build of it in a folder of our own.
 * @param {string} program
 * @param {string} condaPackage
 */
async function findProgram(program, condaPackage) {
  const installed = findOnPath(program);
  if (installed) return installed;

  const prefix = join(HOME, condaPackage);
  const complete = join(prefix, '.complete');
  if (existsSync(complete)) return join(prefix, 'bin', program);

  const problem = `These tests need ${program}, so put it on PATH, or install micromamba to fetch it.`;
  const client = findOnPath('micromamba', 'mamba', 'conda') ?? fail(problem);
  say(`Getting ${condaPackage} from conda-forge, into ${prefix}…`);
  await rm(prefix, { recursive: true, force: true });
  await mkdir(HOME, { recursive: true });

  const create = ['create', '--yes', '--quiet', '--prefix', prefix];
  const source = ['--override-channels', '--channel', 'conda-forge', condaPackage];
  const env = { ...process.env, CONDA_REGISTER_ENVS: 'false' };
  if (!(await run(client, [...create, ...source], { env }))) fail(problem);

  await writeFile(complete, '');
  return join(prefix, 'bin', program);
}

/** The settings by which tests find the servers that they start. */
export async function findServerPrograms() {
  return {
    REDIS_PROGRAM: process.env.REDIS_PROGRAM ?? (await findProgram('redis-server', 'redis-server')),
    MINIO_PROGRAM: process.env.MINIO_PROGRAM ?? (await findProgram('minio', 'minio-server')),
  };
}

/** PgBouncer on PATH, or else Debian's build in a folder of our own, since conda-forge has none. */
export async function findPgBouncer() {
  const given = process.env.PGBOUNCER_PROGRAM ?? findOnPath('pgbouncer');
  if (given) return given;

  const home = join(HOME, 'pgbouncer');
  const wrapper = join(home, 'pgbouncer');
  if (existsSync(wrapper)) return wrapper;

  if (!(await unpackPackages(['pgbouncer'], home))) {
    fail('These tests need pgbouncer, so put it on PATH.');
  }
  const script = `${WRAPPER_START}\nexec "$root/usr/sbin/pgbouncer" "$@"\n`;
  await writeFile(wrapper, script, { mode: 0o755 });
  return wrapper;
}
