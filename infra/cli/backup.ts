import { counted } from '../../common/terms.js';
import type { Command } from './command.js';
import { lockDataFolder } from './data-folder.js';
import { withExistingService, withService } from './service.js';
import { readSettings, resolveUserPath } from './settings.js';

function describe({ events, files }: { events: number; files: number }) {
  return `${counted(events, 'event')}, ${counted(files, 'file')}`;
}

export const backup: Command = {
  summary: 'Write the log, the files and the keys to one archive',
  parameters: ['FILE'],
  run: ([file = '']) =>
    withExistingService(async ({ backend, settings }) => {
      const written = await backend.backup(settings, resolveUserPath(file));
      console.log(`The backup is in ${file} (${describe(written)}). It holds personal data.`);

      for (const name of written.missing) console.error(`The file store has lost ${name}.`);
      return written.missing.length === 0 ? 0 : 1;
    }),
};

export const restore: Command = {
  summary: 'Load a backup into an installation that has never been started',
  parameters: ['FILE'],
  async run([file = '']) {
    const given = readSettings(process.env);
    const { inspectBackup } = await import('../../backend/src/index.js');
    const summary = await inspectBackup(resolveUserPath(file));

    const lock = await lockDataFolder(given.dataDir);
    try {
      await withService(given, ({ backend, settings }) =>
        backend.restore(settings, resolveUserPath(file), summary),
      );
    } finally {
      lock.release();
    }
    console.log(`The backup is restored (${describe(summary)}).`);
    return 0;
  },
};
