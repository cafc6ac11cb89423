import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inProject } from '../bootstrap/project.js';
import { findOnPath, run, say } from '../support/programs.js';
import { APT_FLAGS, unpackPackages, WRAPPER_START } from './debian-packages.js';

const PACKAGES = ['chromium', 'fonts-liberation'];
const HOME = inProject('node_modules', '.cache', 'chromium');

const WRAPPER = `${WRAPPER_START}
export FONTCONFIG_FILE="$root/fonts.conf"
exec "$root/usr/lib/chromium/chromium" "$@"
`;

const FONTS = `<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="relative">font-cache</cachedir>
</fontconfig>
`;

export async function installWithApt() {
  if (!findOnPath('apt-get')) return undefined;
  say('Installing Chromium with apt…');

  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', ...APT_FLAGS, ...PACKAGES], { env });
  // The headless shell is optional, and makes the tests faster.
  await run('apt-get', ['install', ...APT_FLAGS, 'chromium-headless-shell'], { env });
  return findOnPath('chromium');
}

export function unpackedChromiumPath() {
  return join(HOME, 'chromium');
}

/** Without root, apt can still download the packages, to be unpacked into a folder of our own. */
export async function unpackWithApt() {
  if (!(await unpackPackages(PACKAGES, HOME))) return undefined;

  await writeFile(join(HOME, 'root', 'fonts.conf'), FONTS);
  await writeFile(unpackedChromiumPath(), WRAPPER, { mode: 0o755 });
  return unpackedChromiumPath();
}
