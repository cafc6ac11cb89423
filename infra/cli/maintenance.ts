import { counted } from '../../common/terms.js';
import type { Command } from './command.js';
import { withExistingService } from './service.js';

export const verify: Command = {
  summary: 'Replay the log and compare the result with the read tables',
  parameters: [],
  run: () =>
    withExistingService(async ({ backend, settings }) => {
      const { differences, ...counts } = await backend.verify(settings);
      if (differences.length === 0) {
        console.log(`The read tables equal the log (${describe(counts)}).`);
        return 0;
      }

      for (const difference of differences) console.log(difference);
      console.log(`The read tables differ from the log (${describe(counts)}): run "rebuild".`);
      return 1;
    }),
};

export const rebuild: Command = {
  summary: 'Make the read tables again from the log',
  parameters: [],
  run: () =>
    withExistingService(async ({ backend, settings }) => {
      console.log(`The read tables are rebuilt (${describe(await backend.rebuild(settings))}).`);
      return 0;
    }),
};

export const resetPassword: Command = {
  summary: 'Print a new password for a member of staff, and reset two-factor',
  parameters: ['EMAIL'],
  run: ([email = '']) =>
    withExistingService(async ({ backend, settings }) => {
      const { password, hadTwoFactor } = await backend.resetPassword(settings, email);
      console.log(`${email} has a new password.\n  Password: ${password}`);
      if (hadTwoFactor) console.log('Their two-factor sign-in is off until they set it up again.');
      return 0;
    }),
};

function describe({ events, records }: { events: number; records: number }) {
  return `${counted(events, 'event')}, ${counted(records, 'record')}`;
}
