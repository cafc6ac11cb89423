import { Injectable } from '@nestjs/common';
import type { Db } from '../../storage/database/tables.js';
import { erasedAmong } from './erasure-events.js';
import { ENTRIES_POSTED } from '../../records/fold.js';
import { TEXT_REDACTED } from '../../records/redaction.js';
import { SetupError } from '../../errors.js';
import { Keyring } from '../../storage/keys/keyring.js';
import { seal, unseal } from './sealing.js';
import type { JsonObject } from '../../storage/json.js';
import type { SealedFields, StoredEvent } from '../log/stored-event.js';
import type { DomainEvent, LoadedRecord, RecordType, Upgrade } from '../../records/record-type.js';
import { RecordTypes } from '../../records/record-types.js';

type Payload = Pick<StoredEvent, 'schemaVersion' | 'data' | 'sealed'>;

/** These have the same payload for every type, and nothing in it that is sealed. */
function isPlatformEvent({ deletion }: RecordType, eventType: string): boolean {
  return [deletion?.deleted, deletion?.restored, TEXT_REDACTED, ENTRIES_POSTED].includes(eventType);
}

function upgradesOf(type: RecordType, eventType: string): Upgrade[] | undefined {
  return isPlatformEvent(type, eventType) ? [] : type.events[eventType];
}

/** Splits a payload into its clear fields and its personal ones, with the `owner` of their key. */
function splitPayload(event: DomainEvent, record: LoadedRecord) {
  const { type } = record;
  const owner = isPlatformEvent(type, event.type) ? undefined : type.personal?.owner(record);
  if (!owner) return { data: event.data as JsonObject, personal: {} };

  const fields = Object.entries(event.data as JsonObject);
  const isClear = ([name]: [string, unknown]) => type.personal?.clear.includes(name);

  const personal = fields.filter((field) => !isClear(field));
  return {
    data: Object.fromEntries(fields.filter(isClear)),
    personal: Object.fromEntries(personal),
    owner: personal.length > 0 ? owner : undefined,
  };
}

const isNewPerson = (owner: string, record: LoadedRecord) =>
  owner === record.id && record.version === 1;

/** The id of the existing key that an event would be sealed under, if any. */
export function existingKeyFor(event: DomainEvent, record: LoadedRecord): string | undefined {
  const { owner } = splitPayload(event, record);
  return owner && !isNewPerson(owner, record) ? owner : undefined;
}

/** The upgrades that a stored payload needs. Throws for an event of a later release. */
export function pendingUpgrades(types: RecordTypes, stored: StoredEvent): Upgrade[] {
  const upgrades = upgradesOf(types.named(stored.record.type), stored.type);
  if (!upgrades || stored.schemaVersion > upgrades.length + 1) {
    throw new SetupError(
      `Event ${stored.position} (${stored.type}) can only be read by a newer Roomledger.`,
    );
  }
  return upgrades.slice(stored.schemaVersion - 1);
}

/** Converts between the events that decisions work with and the payloads that the log keeps. */
@Injectable()
export class EventCodec {
  constructor(
    private readonly types: RecordTypes,
    private readonly keyring: Keyring,
  ) {}

  /** `record` is the record's state after the event. */
  async encode(event: DomainEvent, record: LoadedRecord, eventId: string): Promise<Payload> {
    const upgrades = upgradesOf(record.type, event.type);
    if (!upgrades) throw new Error(`${event.type} is not an event of a ${record.type.name}`);

    const schemaVersion = upgrades.length + 1;
    const { data, personal, owner } = splitPayload(event, record);
    if (!owner) return { schemaVersion, data, sealed: null };

    // A fresh key for a known person would hide that their real one has gone missing.
    const key = await (isNewPerson(owner, record)
      ? this.keyring.create(owner)
      : this.keyring.get(owner));
    const box = seal(personal, key, eventId);
    return { schemaVersion, data, sealed: { key: owner, box } };
  }

  /**
   * Preloads the keys of these events, and returns the erased ones. The log is asked each time, so that
   * no process uses an erased key that is still in its cache.
   */
  async prepareFor(db: Db, events: StoredEvent[]): Promise<Set<string>> {
    const keyIds = events.flatMap(({ sealed }) => sealed?.key ?? []);
    const erased = await erasedAmong(db, this.types, keyIds);

    for (const id of erased) this.keyring.forget(id);
    await this.keyring.preload(keyIds.filter((id) => !erased.has(id)));
    return erased;
  }

  /** Opens the sealed fields unless their key is erased, and brings the payload to today's schema. */
  async decode(stored: StoredEvent, erased: ReadonlySet<string>): Promise<DomainEvent> {
    const pending = pendingUpgrades(this.types, stored);
    const { data, sealed } = stored;
    const isReadable = sealed !== null && !erased.has(sealed.key);
    const payload = isReadable ? { ...data, ...(await this.open(sealed, stored)) } : data;

    return { type: stored.type, data: pending.reduce((older, upgrade) => upgrade(older), payload) };
  }

  private async open(sealed: SealedFields, { id, position }: StoredEvent): Promise<JsonObject> {
    const key = await this.keyring.get(sealed.key);
    try {
      return unseal(sealed.box, key, id);
    } catch {
      throw new SetupError(`Event ${position} does not open with the key keys/${sealed.key}.`);
    }
  }
}
