import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { DryRun } from '../commands/dry-run.js';
import type { UnitOfWork } from '../commands/unit-of-work.js';
import { Conflict } from '../../errors.js';
import { rowsOf } from '../../records/rows.js';
import { applyEvent, displayIdOf } from '../../records/fold.js';
import { RecordReader } from '../reading/record-reader.js';
import type { DomainEvent, LoadedRecord } from '../../records/record-type.js';
import { isErasing, sealedUnder } from '../reading/erasure-events.js';
import { ERASURE_RULES, type ErasureRule } from './erasure-rule.js';

export class ErasurePreview {
  @ApiProperty({ type: [String], description: 'Why it would be refused' }) refusals!: string[];
  @ApiProperty({ type: [String], description: 'What other records would lose' }) goes!: string[];
  @ApiProperty({ type: [String], description: 'What they would keep' }) stays!: string[];
}

/** Erases a person, by the rules of all the features. */
@Injectable()
export class Erasures {
  constructor(
    private readonly dryRun: DryRun,
    private readonly reader: RecordReader,
    @Inject(ERASURE_RULES) private readonly rules: ErasureRule[],
  ) {}

  /** `event` is the person's own erasing event. */
  async erase(work: UnitOfWork, person: LoadedRecord, event: DomainEvent): Promise<void> {
    const refusals = await this.refusals(work, person);
    if (refusals.length > 0) {
      const reasons = refusals.map((reason) => reason.replace(/\.$/, '')).join('. ');
      throw new Conflict(`${displayIdOf(person)} cannot be erased yet. ${reasons}.`);
    }

    for (const rule of this.rules) await rule.onErase?.(work, person);
    work.record(person.type, person.id, [event]);
    await this.assertErasureIsComplete(work);
  }

  async eraseAgain(work: UnitOfWork, person: LoadedRecord): Promise<void> {
    for (const rule of this.rules) await rule.onEraseAgain?.(work, person);
    await this.assertErasureIsComplete(work);
  }

  async preview(id: string): Promise<ErasurePreview> {
    const work = this.dryRun.begin();
    const [person] = await this.reader.fold(work.db, [id]);
    if (!person) throw new Error(`The record ${id} has no events`);

    const preview: ErasurePreview = {
      refusals: await this.refusals(work, person),
      goes: [],
      stays: [],
    };
    for (const rule of this.rules) {
      const { goes = [], stays = [] } = (await rule.effects?.(work, person)) ?? {};
      preview.goes.push(...goes);
      preview.stays.push(...stays);
    }
    return preview;
  }

  private async refusals(work: UnitOfWork, person: LoadedRecord): Promise<string[]> {
    const refusals: string[] = [];
    for (const rule of this.rules) refusals.push(...((await rule.refusals?.(work, person)) ?? []));
    return refusals;
  }

  /**
   * Every affected record must fold to the same rows without the keys. A difference means that no rule
   * clears some sealed field, which must be found while the keys still exist.
   */
  private async assertErasureIsComplete(work: UnitOfWork): Promise<void> {
    const keyIds = work.decided
      .filter(({ event, record }) => isErasing(record.type, event.type))
      .map(({ record }) => record.id);
    const ids = await sealedUnder(work.db, keyIds);

    for (const stored of await this.reader.foldWithout(work.db, ids, keyIds)) {
      const withKeys = await work.findAll(stored.type, [stored.id]);
      const without = work.decided
        .filter(({ record }) => record.id === stored.id)
        .reduce((record, { event }) => applyEvent(record, event, work.stamp), stored);

      if (!isDeepStrictEqual(rowsOf(withKeys), rowsOf([without]))) {
        throw new Error(`No erasure rule clears what is sealed in ${displayIdOf(stored)}`);
      }
    }
  }
}
