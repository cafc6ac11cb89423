import { jest } from '@jest/globals';
import { inspect } from 'node:util';
import { SetupError } from '../../../errors.js';
import { parseAddress } from './address.js';
import { EventStoreLog } from './eventstore-log.js';

describe('the URL of EventStoreDB', () => {
  afterEach(() => jest.restoreAllMocks());

  it.each([
    ['esdb://127.0.0.1:2113?tls=false', 'esdb://127.0.0.1:2113?gossipTimeout=2&tls=false'],
    ['esdb://127.0.0.1?gossipTimeout=4', 'esdb://127.0.0.1?gossipTimeout=2&gossipTimeout=4'],
    ['esdb://ops:pw@127.0.0.1:1,127.0.0.1:2', 'esdb://127.0.0.1:1,127.0.0.1:2?gossipTimeout=2'],
    ['kurrentdb://127.0.0.1', 'esdb://127.0.0.1?gossipTimeout=2'],
    [' kurrentdb+discover://ops:pw@127.0.0.1\n', 'esdb+discover://127.0.0.1?gossipTimeout=2'],
  ])('%j reaches the client as %j', (url, connectionString) => {
    expect(parseAddress(url).connectionString).toBe(connectionString);
  });

  it.each(['p%40ss%3Aword', 'p@ss:word'])('may spell a password %s', (password) => {
    expect(parseAddress(`esdb://ops:${password}@127.0.0.1`).credentials).toEqual({
      username: 'ops',
      password: 'p@ss:word',
    });
  });

  it.each([
    '',
    'http://ops:s3cret@127.0.0.1:2113',
    'ops:s3cret@127.0.0.1',
    'esdb://ops:s3cret',
    'esdb://ops:s3cret@',
    'esdb://s3cret@127.0.0.1',
    'esdb://ops:s3cret%@127.0.0.1',
    'esdb://ops:s3cret@127.0.0.1:port',
    'esdb://ops:s3cret@127.0.0.1?tls=perhaps',
    'esdb://ops:s3cret@127.0.0.1?tlsCAFile=missing.pem',
  ])('is refused, without being quoted, when it is %j', (url) => {
    let failure;
    try {
      new EventStoreLog(url);
    } catch (error) {
      failure = error;
    }

    expect(failure).toBeInstanceOf(SetupError);
    expect(failure.message).toMatch(/^EVENTSTORE_URL must look like/);
    expect(inspect(failure)).not.toContain('s3cret');
  });

  it("keeps its password out of the client's warnings", () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});

    new EventStoreLog('esdb://ops:s3cret@127.0.0.1?colour=red');

    expect(warn.mock.calls.join()).toContain('Unknown option key "colour"');
    expect(warn.mock.calls.join()).not.toContain('s3cret');
  });
});
