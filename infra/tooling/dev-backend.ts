// The process that `npm run dev` restarts after each change to the backend.
import { openDemo } from '../cli/demo.js';
import { withService } from '../cli/service.js';
import type { Settings } from '../cli/settings.js';
import { stopRequested } from '../cli/stop-request.js';

export interface DevOptions {
  settings: Settings;
  isDemo: boolean;
  /** Printed once the backend answers. */
  readyMessage: string;
}

const options = JSON.parse(process.env.DEV_OPTIONS ?? '') as DevOptions;

await withService(options.settings, async (service) => {
  if (options.isDemo) await openDemo(service);

  const stop = stopRequested();
  const server = await service.backend.startServer(service.settings);
  console.log(options.readyMessage);

  await stop;
  await server.close();
});
process.exit(0);
