import { say } from '../support/programs.js';
import type { Command } from './command.js';
import { withExistingService } from './service.js';
import { stopRequested } from './stop-request.js';

export const reportingLogin: Command = {
  summary: 'Make the read-only database login for reports, and print its connection string',
  parameters: [],
  flags: {
    '--new-password': 'Replace its password, and end its sessions',
    '--keep-open': 'Keep the embedded database running until Ctrl+C, without a server',
  },
  run: (_args, flags) =>
    withExistingService(async ({ backend, settings, database }) => {
      const stop = flags.includes('--keep-open') && stopRequested();
      const newPassword = flags.includes('--new-password');

      // Nothing else goes to standard output, so that a script can use it as it is.
      console.log(await backend.reportingLogin(settings, { newPassword }));
      if (!stop) return 0;

      say('The database stays open until you press Ctrl+C.');
      // A signal handler alone does not keep a process alive.
      const alive = setInterval(() => undefined, 60_000);
      const problem = await Promise.race([stop, database.lost]);
      clearInterval(alive);
      if (problem) throw problem;
      return 0;
    }),
};
