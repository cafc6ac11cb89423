import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../../backend/src/platform/errors.js';
import { errorMessage } from '../support/errors.js';
import { say } from '../support/programs.js';
import { attach } from './keeper-client.js';
import { layoutOf } from './layout.js';

const LONGEST_PAUSE_MS = 30_000;

export interface Database {
  url: string;
  /** Where its files are, if they are on this machine. */
  folder?: string;
  /** Settles, with the reason, if the database will never answer at `url` again. */
  lost: Promise<SetupError>;
  release(): Promise<void>;
}

/**
 * Keeps the data folder's PostgreSQL running until `release`, starting it again if it dies. Any
 * number of processes may do so at once: it stops when the last has let go. `onStarting` is
 * called when there is nothing left to do but wait for it.
 */
export async function openEmbeddedPostgres(
  dataDir: string,
  onStarting?: () => void,
): Promise<Database> {
  const layout = layoutOf(dataDir);
  let attachment = await attach(layout, onStarting);
  let isReleased = false;
  const { url } = attachment;

  async function reattach() {
    for (let pause = 500; !isReleased; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        attachment = await attach(layout);
        if (isReleased) await attachment.leave();
        return;
      } catch (error) {
        say(errorMessage(error));
        await sleep(pause);
      }
    }
  }

  async function watch(onLost: (reason: SetupError) => void) {
    while (attachment.url === url) {
      await attachment.closed;
      if (isReleased) return;
      say('PostgreSQL has stopped unexpectedly, and is being started again.');
      await reattach();
    }
    onLost(new SetupError('PostgreSQL came back at another address, so start Roomledger again.'));
  }

  return {
    url,
    folder: layout.cluster,
    lost: new Promise((resolve) => void watch(resolve)),
    release() {
      isReleased = true;
      return attachment.leave();
    },
  };
}

export function hasEmbeddedPostgres(dataDir: string) {
  return existsSync(layoutOf(dataDir).cluster);
}
