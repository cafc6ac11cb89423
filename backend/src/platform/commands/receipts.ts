import { createHmac } from 'node:crypto';
import { Injectable, type Type } from '@nestjs/common';
import { sql } from 'kysely';
import type { Db } from '../database/tables.js';
import { Conflict } from '../errors.js';
import { fieldsOf } from '../fields/field.js';
import { InstallationSecret } from '../keys/installation-secret.js';
import type { Receipt } from '../log/stored-event.js';
import { checksumOf } from '../keys/digest.js';
import type { Origin } from './origin.js';
import type { Outcome } from './outcome.js';

/** Identifies one request of one caller, without saying anything about its content. */
export type Claim = Pick<Receipt, 'key' | 'request'>;

/** The command's values in an order that does not depend on the request or on the class. */
function canonicalJson(command: object): string {
  const fields = fieldsOf(command.constructor as Type<object>);

  return JSON.stringify(command, (name, value: unknown) => {
    if (fields.get(name)?.kind === 'secret') return undefined;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Recognises a request that has been made before, by its idempotency key. */
@Injectable()
export class Receipts {
  private readonly hashKey: Buffer;

  constructor(secret: InstallationSecret) {
    this.hashKey = secret.keyFor('request hashes');
  }

  claimFor(command: object, { actor, idempotency }: Origin): Claim | undefined {
    if (!idempotency) return undefined;

    const scopedKey = JSON.stringify([actor?.id ?? null, idempotency.route, idempotency.key]);
    return {
      key: checksumOf(scopedKey),
      request: createHmac('sha256', this.hashKey).update(canonicalJson(command)).digest('hex'),
    };
  }

  /** Those of the claims' keys that a request has had before. */
  async usedKeys(db: Db, claims: Claim[]): Promise<Set<string>> {
    if (claims.length === 0) return new Set();

    const { rows } = await sql<{ key: string }>`
      select receipt ->> 'key' as key from events
      where receipt is not null and receipt ->> 'key' = any(${claims.map(({ key }) => key)})
    `.execute(db);
    return new Set(rows.map(({ key }) => key));
  }

  async earlierOutcome(db: Db, claim: Claim): Promise<Outcome | undefined> {
    const earlier = await db
      .selectFrom('events')
      .select(['receipt', 'position', 'at'])
      .where('receipt', 'is not', null)
      .where(sql`receipt ->> 'key'`, '=', claim.key)
      .executeTakeFirst();
    if (!earlier?.receipt) return undefined;

    const { receipt, ...repeatOf } = earlier;
    if (receipt.request !== claim.request) {
      const message = 'This Idempotency-Key was already used for a different request';
      throw new Conflict(message, { 'Idempotency-Key': message });
    }
    return { ...receipt.result, repeatOf };
  }
}
