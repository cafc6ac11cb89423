import type { Command } from './command.js';
import { withExistingService } from './service.js';
import { stopRequested } from './stop-request.js';

export const worker: Command = {
  summary: 'Run background jobs, and serve nothing',
  parameters: [],
  run: () =>
    withExistingService(async ({ backend, settings, database }) => {
      const stop = stopRequested();
      const running = await backend.startWorker(settings);
      console.log('The Roomledger worker is ready.');

      const problem = await Promise.race([stop, database.lost]);
      await running.close();
      if (problem) throw problem;
      return 0;
    }),
};
