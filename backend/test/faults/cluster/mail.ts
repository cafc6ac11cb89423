import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { smtpReply, startMailServer } from '../../mail-server.js';

/** Widens the time between accepting an email and recording that, for faults to strike in. */
const ANSWER_AFTER_MS = 200;

/** An SMTP server to "kill" and "pause" inside the test's process. `inbox` has each copy that it kept. */
export async function startKillableMailServer(logFolder) {
  const server = await startMailServer();
  const inbox = [];
  let resume = () => undefined;

  server.on.kept = ({ messageId, recipients }) => {
    inbox.push({ id: /<(.+)@/.exec(messageId)[1], to: String(recipients), at: Date.now() });
    appendFileSync(path.join(logFolder, 'email.log'), `${new Date().toISOString()} ${messageId}\n`);
    return sleep(ANSWER_AFTER_MS);
  };

  return {
    url: server.url,
    inbox,
    kill() {
      server.on.from = () => Promise.reject(smtpReply(421, 'Shutting down'));
      server.dropConnections();
    },
    launch: () => (server.on.from = undefined),
    pause() {
      const resumed = new Promise((resolve) => (resume = () => resolve(undefined)));
      server.on.data = () => resumed;
    },
    resume: () => resume(),
    remove: server.stop,
  };
}
