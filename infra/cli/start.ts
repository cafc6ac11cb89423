import { join } from 'node:path';
import { checkAddress } from './address.js';
import type { Command } from './command.js';
import { lockDataFolder } from './data-folder.js';
import { demoSettings, markDemoIfNew, openDemo } from './demo.js';
import { type Service, withService } from './service.js';
import { readSettings } from './settings.js';
import { stopRequested } from './stop-request.js';

/** Beside this file's compiled form, in dist. */
const FRONTEND_DIR = join(import.meta.dirname, '..', '..', 'frontend');

export const start: Command = {
  summary: 'Serve the app and the API',
  parameters: [],
  flags: { '--demo': 'Open a separate, made-up portfolio' },
  async run(_, flags) {
    const isDemo = flags.includes('--demo');
    const given = readSettings(process.env);
    const settings = isDemo ? demoSettings(given) : given;

    const lock = await lockDataFolder(settings.dataDir);
    try {
      // Checked before anything is stored, so that no password is generated and then never shown.
      await checkAddress(settings);
      if (isDemo) await markDemoIfNew(settings.dataDir);
      await withService(settings, async (service) =>
        serve(service, isDemo ? await openDemo(service) : []),
      );
      return 0;
    } finally {
      lock.release();
    }
  },
};

async function serve({ backend, settings, database }: Service, banner: string[]) {
  // From here a signal waits for the start to finish, so that a generated password is shown.
  const stop = stopRequested();
  const server = await backend.startServer({ ...settings, frontendDir: FRONTEND_DIR });

  // One write, with the ready line last, so that a script that waits for it has the rest too.
  const ready = `Roomledger is ready at ${server.url}`;
  console.log(['', ...banner, ...signInDetails(server.firstAdministrator), ready].join('\n'));

  const problem = await Promise.race([stop, database.lost]);
  await server.close();
  if (problem) throw problem;
}

function signInDetails(administrator?: { email: string; password?: string }) {
  if (!administrator) return [];
  const { email, password } = administrator;

  if (password === undefined) {
    return [`The first administrator is ${email}, who signs in with ADMIN_PASSWORD.`, ''];
  }
  return [
    'Sign in as the first administrator. These details are shown only once.',
    `  Email:    ${email}`,
    `  Password: ${password}`,
    '',
  ];
}
