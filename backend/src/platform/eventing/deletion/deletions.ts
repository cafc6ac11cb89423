import { Inject, Injectable } from '@nestjs/common';
import { sql, type RawBuilder } from 'kysely';
import { capitalise } from '#common/terms';
import type { UnitOfWork } from '../commands/unit-of-work.js';
import { Conflict, NotFound } from '../../errors.js';
import { requiredReferencesOf } from '../../records/fields/reference-fields.js';
import { childIds } from '../../records/all-records.js';
import { displayIdOf, describeRecord, parentIdOf, type DeletionData } from '../../records/fold.js';
import type { LoadedRecord, RecordType } from '../../records/record-type.js';
import { RecordTypes } from '../../records/record-types.js';
import {
  checkNotDeleted,
  DELETION_RULES,
  restoreConflict,
  RestoreRefused,
  type DeletionRule,
} from './deletion-rule.js';

function eventNamesOf(type: RecordType) {
  if (!type.deletion) throw new Error(`A ${type.name} cannot be deleted`);
  return type.deletion;
}

/** Makes a refusal name the chosen record, even when a cascaded record caused it. */
function withChosenRecord(chosen: LoadedRecord, refusal: Conflict): Conflict {
  if (!(refusal instanceof RestoreRefused)) return restoreConflict(chosen, refusal.message);
  if (refusal.record.id === chosen.id) return refusal;

  const { record, reason } = refusal;
  const part = `${record.type.noun.one} ${displayIdOf(record)}`;
  return new Conflict(`${describeRecord(chosen)} cannot be restored with ${part}: ${reason}`);
}

type NamedRows = [name: string, from: RawBuilder<unknown>];

async function thoseWithRows({ db }: UnitOfWork, sources: NamedRows[]): Promise<string[]> {
  if (sources.length === 0) return [];

  const checks = sources.map(
    ([name, from]) => sql`select ${name}::text as name where exists (select from ${from})`,
  );
  const { rows } = await sql<{ name: string }>`${sql.join(checks, sql` union all `)}`.execute(db);
  return rows.map(({ name }) => name);
}

/**
 * Soft deletion and restoring. Every record that a deletion cascades to is marked with the chosen
 * record's id, so a restore brings back exactly those records, and none that was deleted earlier.
 */
@Injectable()
export class Deletions {
  constructor(
    private readonly types: RecordTypes,
    @Inject(DELETION_RULES) private readonly rules: DeletionRule[],
  ) {}

  async delete(work: UnitOfWork, type: RecordType, id: string): Promise<void> {
    await this.deleteWith(work, await work.load(type, { id }), id);

    // Only now is it known which of the referring records go too.
    for (const record of work.changed.filter(({ deleted }) => deleted?.with === id)) {
      await this.checkNotHeld(work, record, 'references');
    }
  }

  async restore(work: UnitOfWork, type: RecordType, id: string): Promise<void> {
    const record = await work.find(type, id);
    if (!record) throw new NotFound(`${capitalise(type.noun.one)} not found`);
    if (!record.deleted) throw new Conflict(`${describeRecord(record)} is not deleted`);

    try {
      await this.restoreWith(work, record, record.deleted.with);
    } catch (error) {
      throw error instanceof Conflict ? withChosenRecord(record, error) : error;
    }
  }

  /** Deletes a record as part of what happens to another, which `chosenId` names. */
  async deleteWith(work: UnitOfWork, { type, id }: LoadedRecord, chosenId: string): Promise<void> {
    const data: DeletionData = { deleted_with: chosenId };
    const deleted = work.record(type, id, [{ type: eventNamesOf(type).deleted, data }]);
    const cascade = (other: LoadedRecord) => this.deleteWith(work, other, chosenId);
    for (const rule of this.rulesFor(type)) await rule.onDelete?.(work, deleted, cascade);
    await this.checkNotHeld(work, deleted, 'rules');

    for (const child of await this.children(work, deleted, sql`deleted_with is null`)) {
      await cascade(child);
    }
  }

  private async restoreWith(
    work: UnitOfWork,
    record: LoadedRecord,
    chosenId: string,
  ): Promise<void> {
    const { type, id } = record;
    const parentId = parentIdOf(record);
    const parent = parentId ? await work.findAny(parentId) : undefined;
    if (parent) checkNotDeleted(record, parent);

    for (const { name } of requiredReferencesOf(type)) {
      const target = await work.findAny(String(Reflect.get(record.state, name)));
      // A target with the same mark comes back in this restore too.
      if (target && target.deleted?.with !== chosenId) checkNotDeleted(record, target);
    }

    const restored = work.record(type, id, [{ type: eventNamesOf(type).restored, data: {} }]);
    const cascade = (other: LoadedRecord) => this.restoreWith(work, other, chosenId);
    for (const rule of this.rulesFor(type)) await rule.onRestore?.(work, restored, cascade);

    for (const child of await this.children(work, restored, sql`deleted_with = ${chosenId}`)) {
      await cascade(child);
    }
  }

  /** The refusal names all that holds the record, whichever kind of hold is being checked. */
  private async checkNotHeld(work: UnitOfWork, record: LoadedRecord, by: 'rules' | 'references') {
    const holds = this.rulesFor(record.type)
      .flatMap(({ hold }) => hold ?? [])
      .filter((hold) => hold.appliesTo?.(record) ?? true);
    const rules = holds.flatMap((hold) => Object.entries(hold.rows(record.id)));
    const references = this.rowsReferringTo(work, record);
    if ((await thoseWithRows(work, { rules, references }[by])).length === 0) return;

    const found = new Set(await thoseWithRows(work, [...rules, ...references]));
    const hold =
      holds.find((one) => Object.keys(one.rows(record.id)).some((rows) => found.has(rows))) ??
      holds[0];
    const name = holds[0]?.nameOf?.(record) ?? describeRecord(record);
    const refusal = `${name} has ${new Intl.ListFormat('en-SG').format(found)}, so it cannot be deleted`;
    throw new Conflict(hold ? `${refusal}. ${hold.advice}` : refusal);
  }

  private rowsReferringTo(work: UnitOfWork, { type, id }: LoadedRecord): NamedRows[] {
    return this.types.all.flatMap((other) =>
      requiredReferencesOf(other)
        .filter(({ target }) => target.type === type)
        .map(({ name }): NamedRows => {
          const going = work.changedOf(other).flatMap((one) => (one.deleted ? one.id : []));
          const rows = sql`${sql.table(other.table)}
            where ${sql.ref(name)} = ${id} and system_deleted_at is null and id <> all(${going})`;
          return [other.noun.many, rows];
        }),
    );
  }

  private rulesFor(type: RecordType): DeletionRule[] {
    return this.rules.filter((rule) => rule.type === type);
  }

  private async children(work: UnitOfWork, parent: LoadedRecord, condition: RawBuilder<unknown>) {
    const children: LoadedRecord[] = [];
    const attached = this.types.all.filter((type) => type.subjectField && type.deletion);
    for (const type of [...this.types.childrenOf(parent.type), ...attached]) {
      const ids = await childIds(work.db, type, [parent.id], condition);
      children.push(...(await work.findAll(type, ids)));
    }
    return children;
  }
}
