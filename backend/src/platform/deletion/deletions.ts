import { Inject, Injectable } from '@nestjs/common';
import { sql, type RawBuilder } from 'kysely';
import { capitalise } from '../../../../common/terms.js';
import type { Work } from '../commands/work.js';
import { Conflict, NotFound } from '../errors.js';
import { childIds } from '../records/directory.js';
import { displayIdOf, mention, parentIdOf, type DeletionData } from '../records/fold.js';
import type { Folded, RecordType } from '../records/record-type.js';
import { RecordTypes } from '../records/record-types.js';
import {
  checkNotDeleted,
  DELETION_RULES,
  inTheWay,
  RestoreRefused,
  type DeletionRule,
} from './deletion-rule.js';

function eventNamesOf(type: RecordType) {
  if (!type.deletion) throw new Error(`A ${type.name} cannot be deleted`);
  return type.deletion;
}

/** A refusal names the record that was chosen, whichever of those that go with it is at fault. */
function naming(chosen: Folded, refusal: Conflict): Conflict {
  if (!(refusal instanceof RestoreRefused)) return inTheWay(chosen, refusal.message);
  if (refusal.record.id === chosen.id) return refusal;

  const { record, reason } = refusal;
  const part = `${record.type.noun.one} ${displayIdOf(record)}`;
  return new Conflict(`${mention(chosen)} cannot be restored with ${part}: ${reason}`);
}

/**
 * Soft deletion and its reversal. Every record that a deletion takes along is marked with the one
 * that was chosen, so a restore brings back exactly those, and nothing that was deleted before.
 */
@Injectable()
export class Deletions {
  constructor(
    private readonly types: RecordTypes,
    @Inject(DELETION_RULES) private readonly rules: DeletionRule[],
  ) {}

  async delete(work: Work, type: RecordType, id: string): Promise<void> {
    await this.deleteWith(work, await work.load(type, { id }), id);
  }

  async restore(work: Work, type: RecordType, id: string): Promise<void> {
    const record = await work.find(type, id);
    if (!record) throw new NotFound(`${capitalise(type.noun.one)} not found`);
    if (!record.deleted) throw new Conflict(`${mention(record)} is not deleted`);

    try {
      await this.restoreWith(work, record, record.deleted.with);
    } catch (error) {
      throw error instanceof Conflict ? naming(record, error) : error;
    }
  }

  private async deleteWith(work: Work, { type, id }: Folded, chosenId: string): Promise<void> {
    const data: DeletionData = { deleted_with: chosenId };
    const deleted = work.record(type, id, [{ type: eventNamesOf(type).deleted, data }]);
    const takeAlong = (other: Folded) => this.deleteWith(work, other, chosenId);
    for (const rule of this.rulesFor(type)) await rule.onDelete?.(work, deleted, takeAlong);

    for (const child of await this.children(work, deleted, sql`deleted_with is null`)) {
      await takeAlong(child);
    }
  }

  private async restoreWith(work: Work, record: Folded, chosenId: string): Promise<void> {
    const { type, id } = record;
    const parentId = parentIdOf(record);
    const parent = type.parent && parentId ? await work.find(type.parent.type, parentId) : null;
    if (parent) checkNotDeleted(record, parent);

    const restored = work.record(type, id, [{ type: eventNamesOf(type).restored, data: {} }]);
    const takeAlong = (other: Folded) => this.restoreWith(work, other, chosenId);
    for (const rule of this.rulesFor(type)) await rule.onRestore?.(work, restored, takeAlong);

    for (const child of await this.children(work, restored, sql`deleted_with = ${chosenId}`)) {
      await takeAlong(child);
    }
  }

  private rulesFor(type: RecordType): DeletionRule[] {
    return this.rules.filter((rule) => rule.type === type);
  }

  private async children(work: Work, parent: Folded, condition: RawBuilder<unknown>) {
    const children: Folded[] = [];
    for (const type of this.types.childrenOf(parent.type)) {
      const ids = await childIds(work.db, type, [parent.id], condition);
      children.push(...(await work.findAll(type, ids)));
    }
    return children;
  }
}
