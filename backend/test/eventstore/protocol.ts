/** Translates between EventStoreDB's protobuf messages and plain values. */
import gossip from '@eventstore/db-client/generated/gossip_pb.js';
import features from '@eventstore/db-client/generated/serverfeatures_pb.js';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { Metadata } from '@grpc/grpc-js';

const { AppendResp, ReadResp } = streams;
const BACKWARDS = streams.ReadReq.Options.ReadDirection.BACKWARDS;

const nameOf = (identifier) => Buffer.from(identifier.getStreamName_asU8()).toString();
const identify = (name) => new shared.StreamIdentifier().setStreamName(Buffer.from(name));

/** An append is a header and then one message for each event. Revision -1 means "no stream". */
export function parseAppend([header, ...messages]) {
  const options = header.getOptions();
  const revision = options.hasNoStream() ? -1 : Number(options.getRevision());
  const events = messages.map((message) => {
    const proposed = message.getProposedMessage();
    return {
      id: proposed.getId().getString(),
      type: proposed.getMetadataMap().get('type'),
      contentType: proposed.getMetadataMap().get('content-type'),
      data: Buffer.from(proposed.getData_asU8()),
      metadata: Buffer.from(proposed.getCustomMetadata_asU8()),
    };
  });
  return {
    stream: nameOf(options.getStreamIdentifier()),
    expected: options.hasAny() ? 'any' : revision,
    events,
  };
}

export function appended(revision) {
  const success = new AppendResp.Success();
  if (revision < 0) success.setNoStream(new shared.Empty());
  else success.setCurrentRevision(String(revision));
  return new AppendResp().setSuccess(success);
}

export function wrongExpectedVersion(expected, current) {
  const wrong = new AppendResp.WrongExpectedVersion();
  if (expected < 0) wrong.setExpectedNoStream(new shared.Empty());
  else wrong.setExpectedRevision(String(expected));
  if (current < 0) wrong.setCurrentNoStream(new shared.Empty());
  else wrong.setCurrentRevision(String(current));
  return new AppendResp().setWrongExpectedVersion(wrong);
}

export const parseDelete = (request) => nameOf(request.getOptions().getStreamIdentifier());
export const deleted = () => new streams.DeleteResp().setNoPosition(new shared.Empty());

export function parseRead(request) {
  const options = request.getOptions();
  const stream = options.getStream();
  return {
    stream: nameOf(stream.getStreamIdentifier()),
    from: stream.hasEnd() ? Infinity : Number(stream.getRevision()),
    backwards: options.getReadDirection() === BACKWARDS,
    count: Number(options.getCount()),
  };
}

export function eventRead(stream, event) {
  const recorded = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(event.id))
    .setStreamIdentifier(identify(stream))
    .setStreamRevision(String(event.revision))
    .setData(event.data)
    .setCustomMetadata(event.metadata);
  recorded.getMetadataMap().set('type', event.type).set('content-type', event.contentType);
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(recorded));
}

export function streamNotFound(stream) {
  const notFound = new ReadResp.StreamNotFound().setStreamIdentifier(identify(stream));
  return new ReadResp().setStreamNotFound(notFound);
}

export function supportedMethods(names) {
  const methods = names.map((name) =>
    new features.SupportedMethod()
      .setServiceName('event_store.client.streams.streams')
      .setMethodName(name),
  );
  return new features.SupportedMethods().setMethodsList(methods);
}

/** The server names its errors, and gives their details, in the call's trailers. */
export function failure(code, exception, details = {}) {
  const metadata = new Metadata();
  for (const [key, value] of Object.entries({ exception, ...details })) {
    metadata.set(key, String(value));
  }
  return { code, details: exception, metadata };
}

/** What gossip says of a cluster whose leader is at this port. */
export function clusterLedBy(port) {
  const leader = new gossip.MemberInfo()
    .setInstanceId(new shared.UUID().setString('00000000-0000-4000-8000-000000000001'))
    .setState(gossip.MemberInfo.VNodeState.LEADER)
    .setIsAlive(true)
    .setHttpEndPoint(new gossip.EndPoint().setAddress('127.0.0.1').setPort(port));
  return new gossip.ClusterInfo().setMembersList([leader]);
}
