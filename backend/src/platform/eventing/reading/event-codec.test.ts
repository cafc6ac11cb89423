import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { FolderStore } from '../../storage/files/folder-store.js';
import { Keyring } from '../../storage/keys/keyring.js';
import { EventCodec } from './event-codec.js';
import { RecordTypes } from '../../records/record-types.js';

const renameNick = ({ nick, ...rest }) => ({ ...rest, name: nick });
const addLanguage = (data) => ({ language: 'en', ...data });

const member = {
  name: 'member',
  events: { Joined: [renameNick, addLanguage] },
  personal: { clear: ['number'], owner: ({ id }) => id },
};
const memberOfFirstRelease = { ...member, events: { Joined: [] } };

const NONE_ERASED = new Set<string>();

let folder;
beforeEach(async () => (folder = await mkdtemp(path.join(tmpdir(), 'roomledger-keys-'))));
afterEach(() => rm(folder, { recursive: true }));

const codecFor = (type) =>
  new EventCodec(new RecordTypes([type]), new Keyring(new FolderStore(folder)));

async function store(type, data, version = 1) {
  const record = { type, id: 'person', version };
  const payload = await codecFor(type).encode({ type: 'Joined', data }, record, 'event-1');
  return { id: 'event-1', position: 1, type: 'Joined', record: { type: 'member' }, ...payload };
}

it('seals every field that is not declared clear, and opens it again', async () => {
  const data = { number: 1, name: '陈美玲', language: 'zh' };
  const stored = await store(member, data);

  expect(stored).toMatchObject({ schemaVersion: 3, sealed: { key: 'person' } });
  expect(stored.data).toEqual({ number: 1 });
  expect(await codecFor(member).decode(stored, NONE_ERASED)).toEqual({ type: 'Joined', data });
});

it('upgrades an old payload step by step, sealed fields included', async () => {
  const stored = await store(memberOfFirstRelease, { number: 1, nick: 'Mei' });

  expect((await codecFor(member).decode(stored, NONE_ERASED)).data).toEqual({
    number: 1,
    name: 'Mei',
    language: 'en',
  });
});

it('refuses a payload, an event or a record type of a later release', async () => {
  const stored = await store(member, { number: 1 });
  const decode = (event) => codecFor(memberOfFirstRelease).decode(event, NONE_ERASED);

  await expect(decode(stored)).rejects.toThrow('newer Roomledger');
  await expect(decode({ ...stored, type: 'Left', schemaVersion: 1 })).rejects.toThrow('newer');
  await expect(decode({ ...stored, record: { type: 'club' } })).rejects.toThrow('newer');
});

it('does not open sealed fields that were moved to another event', async () => {
  const stored = await store(member, { name: 'Mei' });

  await expect(codecFor(member).decode({ ...stored, id: 'event-2' }, NONE_ERASED)).rejects.toThrow(
    'not open',
  );
});

it('makes no fresh key for a known person whose key is missing', async () => {
  await expect(store(member, { name: 'Mei' }, 2)).rejects.toThrow('keys/person is missing');
});
