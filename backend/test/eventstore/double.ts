import gossip from '@eventstore/db-client/generated/gossip_grpc_pb.js';
import features from '@eventstore/db-client/generated/serverfeatures_grpc_pb.js';
import streams from '@eventstore/db-client/generated/streams_grpc_pb.js';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { promisify } from 'node:util';
import * as protocol from './protocol.js';
import { Stream } from './stream.js';

/**
 * Stands in for an EventStoreDB server on loopback. The real client talks to it over the real
 * protocol, and a test can make it fail in ways that a real server does not do on demand.
 */
export class EventStoreDouble {
  port = 0;
  maxAppendBytes = 1024 * 1024;
  /** The number of events in each append that has arrived, whatever became of it. */
  appends = [];
  /** Calls that have been neither answered nor cancelled. */
  openCalls = 0;

  private server;
  private readonly streams = new Map();
  private readonly faults = { append: null, read: null };
  /** A queue of faults, each of which applies to one append. */
  private nextAppends = [];
  private readableEvents = Infinity;

  static async start() {
    const double = new EventStoreDouble();
    await double.listen();
    return double;
  }

  get url() {
    return `esdb://127.0.0.1:${this.port}?tls=false`;
  }

  stream(name = 'roomledger') {
    if (!this.streams.has(name)) this.streams.set(name, new Stream());
    return this.streams.get(name);
  }

  /** Drops every connection. The events stay, as they would on a disk. */
  stop() {
    this.server.forceShutdown();
  }

  /** Listens again on the same port. */
  async restart() {
    this.stop();
    await this.listen();
  }

  /** Loses the events after the first `length`, as a restore from an old backup would. */
  truncate(length, name?) {
    this.stream(name).events.length = length;
  }

  /** Takes calls of these kinds, and neither carries them out nor answers them. */
  hang(...kinds) {
    for (const kind of kinds) this.faults[kind] = () => {};
  }

  /** Answers every call with an error from `protocol.failure`. */
  refuse(error) {
    this.faults.append = this.faults.read = ({ fail }) => fail(error);
  }

  /**
   * Acts as a node that has won an election and waits for a follower. It refuses appends, but answers
   * reads, with only the first `length` events.
   */
  startToLead(length) {
    this.readableEvents = length;
    this.faults.append = ({ fail }) =>
      fail({ code: status.UNAVAILABLE, details: 'Server Is Not Ready' });
  }

  /** Stores the next append and never replies. */
  dropNextReply() {
    this.onNextAppend(({ store }) => store());
  }

  /** Stores the next append, and reports a broken connection instead of the success. */
  breakAfterNextAppend() {
    this.onNextAppend(({ store, fail }) => {
      store();
      fail({ code: status.UNAVAILABLE, details: 'Connection dropped' });
    });
  }

  /** Stores the next append, and answers as the server does when it has waited too long for it. */
  timeOutNextAppend() {
    this.onNextAppend(({ store, fail }) => {
      store();
      fail({ code: status.ABORTED, details: 'Operation timed out' });
    });
  }

  /** Resolves when the next append has arrived, with a function that lets it go ahead. */
  holdNextAppend() {
    return new Promise((resolve) => this.onNextAppend(({ proceed }) => resolve(proceed)));
  }

  /** Ends every fault. */
  heal() {
    this.faults.append = this.faults.read = null;
    this.nextAppends = [];
    this.readableEvents = Infinity;
  }

  private onNextAppend(fault) {
    this.nextAppends.push(fault);
  }

  private async listen() {
    const server = new Server();
    server.addService(streams.StreamsService, {
      append: (call, reply) => this.append(call, reply),
      read: (call) => this.read(call),
      delete: (call, reply) => {
        this.stream(protocol.parseDelete(call.request)).softDelete();
        reply(null, protocol.deleted());
      },
    });
    server.addService(gossip.GossipService, {
      read: (_call, reply) => reply(null, protocol.clusterLedBy(this.port)),
    });
    // The batch append is offered, as by a real server, so a client that takes it fails its tests.
    server.addService(features.ServerFeaturesService, {
      getSupportedMethods: (_call, reply) =>
        reply(null, protocol.supportedMethods(['read', 'append', 'batchappend'])),
    });

    const bind = promisify(server.bindAsync.bind(server));
    this.port = await bind(`127.0.0.1:${this.port}`, ServerCredentials.createInsecure());
    this.server = server;
  }

  private append(call, reply) {
    this.count(call);
    const messages = [];
    call.on('data', (message) => messages.push(message));
    call.on('end', () => {
      if (call.cancelled) return;
      const request = protocol.parseAppend(messages);
      this.appends.push(request.events.length);

      const store = () => this.store(request);
      const proceed = () => reply(...store());
      const fault = this.nextAppends.shift() ?? this.faults.append;
      if (fault) fault({ store, proceed, fail: reply });
      else proceed();
    });
  }

  /** Returns the reply as an error and a response. */
  private store({ stream: name, expected, events }) {
    if (countedSize(events) > this.maxAppendBytes) {
      const limit = { 'maximum-append-size': this.maxAppendBytes };
      return [protocol.failure(status.INVALID_ARGUMENT, 'maximum-append-size-exceeded', limit)];
    }

    const stream = this.stream(name);
    const revision = stream.append(expected, events);
    if (revision === null) return [null, protocol.wrongExpectedVersion(expected, stream.revision)];

    if (name.startsWith('$$')) this.stream(name.slice(2)).configure(JSON.parse(events.at(-1).data));
    return [null, protocol.appended(revision)];
  }

  private read(call) {
    this.count(call);
    if (this.faults.read) return this.faults.read({ fail: (error) => call.emit('error', error) });

    const request = protocol.parseRead(call.request);
    const stream = this.stream(request.stream);
    if (!stream.exists) call.write(protocol.streamNotFound(request.stream));
    for (const event of stream.read(request, this.readableEvents))
      call.write(protocol.eventRead(request.stream, event));
    call.end();
  }

  private count(call) {
    this.openCalls += 1;
    // grpc-js emits this however a call ends.
    call.once('cancelled', () => (this.openCalls -= 1));
  }
}

/** EventStoreDB 23.10 counts only the events' data, and neither their metadata nor their types. */
function countedSize(events) {
  return events.reduce((sum, { data }) => sum + data.length, 0);
}
