import { Connection } from '../../../src/platform/eventing/log/eventstore/connection.js';

/* The log as EventStoreDB itself has it, through its own client. */

const STREAM = 'roomledger';

function withClient(cluster, use) {
  const connection = new Connection(cluster.parts.EventStoreDB.url);
  return connection.run(use, AbortSignal.timeout(60_000)).finally(() => connection.close());
}

export const readLog = (cluster) =>
  withClient(cluster, async (client) => {
    const events = [];
    for await (const { event } of client.readStream(STREAM, { maxCount: 1_000_000 })) {
      events.push({ type: event.type, record_id: event.metadata.record.id, data: event.data });
    }
    return events;
  });

export const removeFirstEvents = (cluster, count) =>
  withClient(cluster, (client) => client.setStreamMetadata(STREAM, { truncateBefore: count }));
