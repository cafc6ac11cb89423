import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy in front of PostgreSQL that can stop forwarding, to simulate a frozen host. */
export async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const [host, port] = [url.hostname, Number(url.port)];
  const links = new Set();
  let isFrozen = false;

  const server = createServer((client) => {
    const link = { client, upstream: connect(port, host), isStale: false, isWaiting: false };
    links.add(link);
    const isOpen = () => !isFrozen && !link.isStale;

    for (const [from, to] of [
      [client, link.upstream],
      [link.upstream, client],
    ]) {
      from.on('data', (bytes) => isOpen() && to.write(bytes));
      from.on('close', () => isOpen() && to.end());
      from.on('error', () => {});
    }
    client.on('data', () => {
      if (link.isStale) client.destroy();
      else link.isWaiting = true;
    });
    link.upstream.on('data', () => isOpen() && (link.isWaiting = false));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url.port = server.address().port;

  return {
    url: url.href,
    freeze: () => (isFrozen = true),
    /**
     * Simulates a reboot: the old connections are lost, and an idle one is reset only when it sends data.
     * One that waits for a reply is reset at once, as its next retransmission or keep-alive would be.
     */
    restart() {
      for (const link of links) {
        link.isStale = true;
        link.upstream.destroy();
        if (link.isWaiting) link.client.destroy();
      }
      isFrozen = false;
    },
    close() {
      server.close();
      for (const { client, upstream } of links)
        [client, upstream].forEach((socket) => socket.destroy());
    },
  };
}
