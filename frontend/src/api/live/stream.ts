import { authorizedRequest } from '../session/session';
import { readSession } from '../session/stored-session';

const RECONNECT_DELAYS_MS = [1000, 2000, 5000];
const MAX_RECONNECT_DELAY_MS = 10_000;
const REQUEST_TIMEOUT_MS = 10_000;
/** The server sends a heartbeat every 25 s, so a longer silence means a dead connection. */
const IDLE_TIMEOUT_MS = 25_000 + REQUEST_TIMEOUT_MS;

export interface LogUpdate {
  /** Where the last change is in the log. */
  position: number;
  /** The connection had been lost, so other requests may have failed too. */
  afterOutage: boolean;
}

/** Reads one connection until it closes. EventSource would need the token in the URL. */
async function listen(stop: AbortSignal, onPosition: (position: number) => void): Promise<void> {
  const timeout = new AbortController();
  let watchdog = setTimeout(() => timeout.abort(), REQUEST_TIMEOUT_MS);

  try {
    const signal = AbortSignal.any([stop, timeout.signal]);
    const headers = { Authorization: `Bearer ${readSession()?.access_token}` };
    const response = await fetch('/api/live', { headers, signal });
    // An ordinary request renews an expired token, or finds that the session is over or held up.
    if ([401, 403].includes(response.status)) await authorizedRequest('/api/auth/user', { signal });
    if (!response.ok || !response.body) return;

    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => timeout.abort(), IDLE_TIMEOUT_MS);

      const lines = (unfinished + chunk.value).split('\n');
      unfinished = lines.pop() ?? '';
      const latest = lines.findLast((line) => line.startsWith('data:'));
      if (latest) onPosition((JSON.parse(latest.slice('data:'.length)) as LogUpdate).position);
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** Follows the log until `stop`, through any number of lost connections. */
export async function followLog(
  stop: AbortSignal,
  onUpdate: (update: LogUpdate) => void,
): Promise<void> {
  let failures = 0;

  while (!stop.aborted) {
    // Reconnect, whatever ended the connection.
    await listen(stop, (position) => {
      onUpdate({ position, afterOutage: failures > 0 });
      failures = 0;
    }).catch(() => undefined);

    const delay = RECONNECT_DELAYS_MS[failures++] ?? MAX_RECONNECT_DELAY_MS;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
