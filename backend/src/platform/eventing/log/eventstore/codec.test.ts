import { FULL_EVENT } from '../../../../../test/eventstore/sample-events.js';
import { SetupError } from '../../../errors.js';
import { decode, encode } from './codec.js';

// Stores in use hold events of this shape. If a change breaks these tests, undo the change.
const STORED = {
  id: '0a6f1c52-8d3e-4b7a-9c10-5e2f7d4b8a01',
  type: 'LandlordCreated',
  data: { number: 7 },
  metadata: {
    format: 1,
    schemaVersion: 2,
    record: { type: 'landlord', id: '1b7e2d63-9e4f-4c8b-8d21-6f308e5c9b02', version: 3 },
    commit: {
      id: '2c8f3e74-af50-4d9c-9e32-70419f6dac03',
      end: 1,
      command: 'CreateProperty',
      actorId: '3d904f85-b061-4ead-af43-8152a07ebd04',
      at: '2026-03-01T02:30:00.123Z',
      batchId: '4ea15096-c172-4fbe-b054-9263b18fce05',
    },
    sealed: { key: '1b7e2d63-9e4f-4c8b-8d21-6f308e5c9b02', box: 'c2VhbGVkIGZpZWxkcw==' },
    receipt: {
      key: 'key-hash',
      request: 'request-hash',
      result: { ids: ['1b7e2d63-9e4f-4c8b-8d21-6f308e5c9b02'], warnings: ['Check the address'] },
    },
  },
};

const recorded = (changes = {}) => ({
  ...STORED,
  streamId: 'roomledger',
  revision: 0n,
  isJson: true,
  ...changes,
});

describe('an event in EventStoreDB', () => {
  it('is written in the permanent format', () => {
    expect(encode(FULL_EVENT)).toEqual({ ...STORED, contentType: 'application/json' });
  });

  it('is read from the permanent format', () => {
    expect(decode(recorded())).toEqual(FULL_EVENT);
  });

  it('may carry metadata that other tools have added', () => {
    const metadata = { ...STORED.metadata, $traceId: 'abc' };

    expect(decode(recorded({ metadata }))).toEqual(FULL_EVENT);
  });

  it('asks for a newer release when its format is a later one', () => {
    const read = () => decode(recorded({ revision: 41n, metadata: { format: 2 } }));

    expect(read).toThrow(SetupError);
    expect(read).toThrow(
      'Event 42 of the EventStoreDB stream "roomledger" has format 2 and needs a newer release',
    );
  });

  it.each([
    ['no metadata', { metadata: undefined }],
    ['binary metadata', { metadata: new Uint8Array([1, 2]) }],
    ['no format', { metadata: { ...STORED.metadata, format: undefined } }],
    ['a format and nothing else', { metadata: { format: 1 } }],
    ['binary data', { isJson: false, data: new Uint8Array([1, 2]) }],
    ['data that is not an object', { data: '{broken' }],
  ])('is foreign when it has %s', (_case, changes) => {
    const read = () => decode(recorded(changes));

    expect(read).toThrow(SetupError);
    expect(read).toThrow('was not written by Roomledger');
  });
});
