import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../../backend/src/platform/errors.js';
import { errorMessage } from '../support/errors.js';
import { say } from '../support/programs.js';
import { attach } from './supervisor-client.js';
import { layoutOf } from './layout.js';

const MAX_RETRY_DELAY_MS = 30_000;

export interface Database {
  url: string;
  /** Where the database's files are, if they are on this machine. */
  folder?: string;
  /** Settles, with the reason, if the database will never answer at `url` again. */
  lost: Promise<SetupError>;
  release(): Promise<void>;
}

/**
 * Keeps the data folder's PostgreSQL running until `release`, starting it again if it dies. Any
 * number of processes may do so at once: PostgreSQL stops when the last has released it.
 * `onStarting` is called once PostgreSQL has been launched, before it is ready.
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
    for (let delay = 500; !isReleased; delay = Math.min(delay * 2, MAX_RETRY_DELAY_MS)) {
      try {
        attachment = await attach(layout);
        if (isReleased) await attachment.detach();
        return;
      } catch (error) {
        say(errorMessage(error));
        await sleep(delay);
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
      return attachment.detach();
    },
  };
}

export function hasEmbeddedPostgres(dataDir: string) {
  return existsSync(layoutOf(dataDir).cluster);
}
