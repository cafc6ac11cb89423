import { createHmac } from 'node:crypto';
import { Injectable, type Type } from '@nestjs/common';
import { sql } from 'kysely';
import type { Db } from '../../storage/database/tables.js';
import { Conflict } from '../../errors.js';
import { fieldsOf } from '../../records/fields/field.js';
import { InstallationSecret } from '../../storage/keys/installation-secret.js';
import type { IdempotencyRecord } from '../log/stored-event.js';
import { checksumOf } from '../../storage/keys/digest.js';
import { authorOf, type CommandContext } from './command-context.js';
import type { CommandResult } from './command-result.js';

/** Hashes that identify one request of one caller, without revealing its content. */
export type RequestFingerprint = Pick<IdempotencyRecord, 'key' | 'request'>;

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
export class Idempotency {
  private readonly hashKey: Buffer;

  constructor(secret: InstallationSecret) {
    this.hashKey = secret.keyFor('request hashes');
  }

  fingerprintOf(command: object, context: CommandContext): RequestFingerprint | undefined {
    const { idempotency } = context;
    if (!idempotency) return undefined;

    const scopedKey = JSON.stringify([authorOf(context), idempotency.route, idempotency.key]);
    return {
      key: checksumOf(scopedKey),
      request: createHmac('sha256', this.hashKey).update(canonicalJson(command)).digest('hex'),
    };
  }

  async earlierResult(db: Db, fingerprint: RequestFingerprint): Promise<CommandResult | undefined> {
    const earlier = await db
      .selectFrom('events')
      .select(['receipt', 'position', 'at'])
      .where('receipt', 'is not', null)
      .where(sql`receipt ->> 'key'`, '=', fingerprint.key)
      .executeTakeFirst();
    if (!earlier?.receipt) return undefined;

    const { receipt, ...repeatOf } = earlier;
    if (receipt.request !== fingerprint.request) {
      const message = 'This Idempotency-Key was already used for a different request';
      throw new Conflict(message, { 'Idempotency-Key': message });
    }
    return { ...receipt.result, repeatOf };
  }
}
