import { followLog, type LogUpdate } from './stream';

type Message =
  { type: 'update'; update: LogUpdate } | { type: 'claim'; at: number } | { type: 'vacant' };

/**
 * A browser allows six connections to a host, so all tabs share one stream. The most recently
 * focused tab holds the stream and broadcasts its updates, because background tabs are throttled.
 * Web Locks would be simpler, but are missing over plain HTTP.
 */
export function shareStream(onUpdate: (update: LogUpdate) => void): () => void {
  const channel = new BroadcastChannel('roomledger.live');
  const broadcast = (message: Message) => channel.postMessage(message);
  let held: { since: number; stream: AbortController } | undefined;
  let latestClaim = 0;

  function release() {
    held?.stream.abort();
    held = undefined;
  }

  function claim() {
    if (held || document.hidden) return;

    // The new claim is later than every known one, and the random fraction breaks ties.
    const since = Math.floor(Math.max(Date.now(), latestClaim)) + 1 + Math.random();
    held = { since, stream: new AbortController() };
    broadcast({ type: 'claim', at: since });
    void followLog(held.stream.signal, (update) => {
      broadcast({ type: 'update', update });
      onUpdate(update);
    });
  }

  function resign() {
    if (held) broadcast({ type: 'vacant' });
    release();
  }

  function onVisibilityChange() {
    if (document.hidden) resign();
    else claim();
  }

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type === 'update') onUpdate(data.update);
    if (data.type === 'vacant') claim();
    if (data.type === 'claim') {
      latestClaim = Math.max(latestClaim, data.at);
      if (held && held.since < data.at) release();
    }
  };

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', onVisibilityChange, { signal });
  window.addEventListener('focus', claim, { signal });
  window.addEventListener('pagehide', resign, { signal });
  claim();

  return () => {
    listening.abort();
    resign();
    channel.close();
  };
}
