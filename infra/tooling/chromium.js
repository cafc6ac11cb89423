import { fail, inProject, ROOT } from '../bootstrap/project.js';
import { capture, findOnPath, isRoot, run, say } from '../support/programs.js';
import { installWithApt, unpackedChromiumPath, unpackWithApt } from './debian-chromium.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/**
 * The path of a working Chromium, which is installed if there is none.
 * @param {Promise<void>} packages Resolves once node_modules is installed, which Playwright needs.
 */
export async function findChromium(packages) {
  const given = process.env.CHROMIUM_PATH;
  if (given) {
    return (await isWorkingBrowser(given))
      ? given
      : fail(`CHROMIUM_PATH (${given}) is not a working browser.`);
  }

  const strategies = [
    ...NAMES.map((name) => () => findOnPath(name)),
    ...(isRoot() ? [installWithApt] : []),
    () => packages.then(playwrightChromiumPath),
    unpackedChromiumPath,
    downloadWithPlaywright,
    unpackWithApt,
  ];
  for (const strategy of strategies) {
    const path = await strategy();
    if (path && (await isWorkingBrowser(path))) return path;
  }
  return fail(
    'The browser tests need Chromium and none could be downloaded, so install Chromium or Chrome and put it on PATH or in CHROMIUM_PATH.',
  );
}

/**
 * The file may exist and not run: Ubuntu's package is a stub, and a download may lack its
 * libraries.
 * @param {string} path
 */
async function isWorkingBrowser(path) {
  const { ok, output } = await capture(path, ['--version'], { timeout: 30_000 });
  return ok && /chrom/i.test(output);
}

async function playwrightChromiumPath() {
  const { chromium } = await import('@playwright/test');
  return chromium.executablePath();
}

async function downloadWithPlaywright() {
  say("Downloading Playwright's Chromium…");
  const command = [inProject('node_modules/@playwright/test/cli.js'), 'install', '--no-shell'];
  await run(process.execPath, [...command, 'chromium'], { cwd: ROOT });
  return playwrightChromiumPath();
}
