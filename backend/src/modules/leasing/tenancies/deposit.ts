import { sql } from 'kysely';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { changedValues, type LoadedRecord } from '#platform/records';
import { DEPOSIT_FIELDS, TenancyFields } from './fields.js';
import { tenancyRecord } from './record.js';
import type { DepositFields, Tenancy } from './tenancy.js';

/**
 * Whether the journal now decides the deposit fields of a row of `tenancies`. A deposit that was
 * only entered as held stays editable, unless a renewal shares the account.
 */
export const moneyIsPosted = sql<boolean>`(
  exists (select from journal where journal.tenancy_id = tenancies.id and kind <> 'deposit_held')
  or exists (
    select from tenancies as other
    where other.payment_reference = tenancies.payment_reference
      and other.id <> tenancies.id and other.system_deleted_at is null
  ))`;

export async function checkDepositIsEditable(
  work: UnitOfWork,
  id: string,
  tenancy: Tenancy,
  wanted: Partial<TenancyFields>,
): Promise<void> {
  const changes = changedValues(TenancyFields, tenancy, wanted) ?? {};
  const edited = DEPOSIT_FIELDS.filter((name) => name in changes);
  if (edited.length === 0) return;

  const { isPosted } = await work.db
    .selectFrom('tenancies')
    .select(moneyIsPosted.as('isPosted'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!isPosted) return;

  const message =
    'The deposit and its refund now follow from the books. Use Change Deposit, or settle the deposit';
  throw new Conflict(message, Object.fromEntries(edited.map((name) => [name, message])));
}

/** Updates the deposit and refund fields to match the journal. */
export function updateDeposit(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  fields: DepositFields,
): void {
  const data = changedValues(TenancyFields, tenancy.state, fields);
  if (data) work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyDepositUpdated', data }]);
}
