import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { findOnPath, run, say } from '../support/programs.js';

export const APT_FLAGS = ['--yes', '-qq', '--no-install-recommends'];

/** The start of a script beside the folder `root`, which lets a program there find its libraries. */
export const WRAPPER_START = `#!/bin/sh
root="$(dirname "$0")/root"
for folder in "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/pulseaudio; do
  libraries="$folder\${libraries:+:$libraries}"
done
export LD_LIBRARY_PATH="$libraries"`;

/**
 * Unpacks packages, with those that they need and the system lacks, into `root` under a folder of
 * our own. That needs no privileges, and starts no service. Returns whether it succeeded.
 * @param {string[]} packages
 * @param {string} home
 */
export async function unpackPackages(packages, home) {
  if (!findOnPath('apt-get')) return false;
  say(`Unpacking Debian's ${packages.join(' and ')} into ${home}…`);

  const apt = join(home, 'apt');
  const archives = join(apt, 'archives');
  for (const folder of [archives, join(apt, 'lists')]) {
    await mkdir(join(folder, 'partial'), { recursive: true });
  }

  const privateDirs = [`Dir::Cache=${apt}`, `Dir::State::Lists=${apt}/lists`, 'Debug::NoLocking=1'];
  const options = privateDirs.flatMap((option) => ['-o', option]);
  await run('apt-get', [...options, 'update', '-qq']);
  // A package may be installed already, in a folder that is not on PATH.
  const download = ['install', '--download-only', '--reinstall', ...APT_FLAGS, ...packages];
  if (!(await run('apt-get', [...options, ...download]))) return false;

  await mkdir(join(home, 'root'), { recursive: true });
  for (const name of (await readdir(archives)).filter((file) => file.endsWith('.deb'))) {
    await run('dpkg-deb', ['--extract', join(archives, name), join(home, 'root')]);
  }
  await rm(apt, { recursive: true });
  return true;
}
