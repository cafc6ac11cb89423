import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import type { Role } from '#common/options';
import { BooksGuard, booksRefusal } from '../../eventing/commands/books-guard.js';
import { DryRun } from '../../eventing/commands/dry-run.js';
import type { UnitOfWork } from '../../eventing/commands/unit-of-work.js';
import { Conflict } from '../../errors.js';
import { RecordLink } from '../resources/record-view.js';
import { displayIdOf } from '../../records/fold.js';
import { RecordReader } from '../../eventing/reading/record-reader.js';
import type { LoadedRecord, RecordType } from '../../records/record-type.js';
import { RecordTypes } from '../../records/record-types.js';
import { Deletions } from '../../eventing/deletion/deletions.js';
import { Taken, takenAmong } from '../../eventing/deletion/taken.js';

export class RestorePreview {
  @ApiProperty({ type: String, nullable: true, description: 'Why it would be refused' })
  obstacle!: string | null;

  @ApiProperty({ type: [Taken], description: 'What would come back with it, counted' })
  taken!: Taken[];

  @ApiProperty({ type: [RecordLink], description: 'The records among those' })
  records!: RecordLink[];
}

function linkTo(record: LoadedRecord): RecordLink {
  const { id, type, state } = record;
  const display_id = displayIdOf(record);
  return { resource: type.resource(state), id, display_id, label: type.label(state) };
}

/** Each preview runs the real deletion or restore, so the two cannot differ. */
@Injectable()
export class DeletionPreviews {
  constructor(
    private readonly dryRun: DryRun,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
    private readonly deletions: Deletions,
    private readonly books: BooksGuard,
  ) {}

  ofDeletion(type: RecordType, id: string, role: Role, signal: AbortSignal): Promise<Taken[]> {
    return this.dryRun.run(async (work) => {
      await this.deletions.delete(work, type, id);
      const taken = takenAmong(this.types, work.changed, id);

      const [change] = await this.books.foresee(work, role);
      if (change) throw booksRefusal(change.description);
      return taken;
    }, signal);
  }

  ofRestore(type: RecordType, id: string, signal: AbortSignal): Promise<RestorePreview> {
    return this.dryRun.run((work) => this.restore(work, type, id), signal);
  }

  private async restore(work: UnitOfWork, type: RecordType, id: string): Promise<RestorePreview> {
    try {
      await this.deletions.restore(work, type, id);
    } catch (error) {
      if (error instanceof Conflict) return { obstacle: error.message, taken: [], records: [] };
      throw error;
    }

    const changedIds = work.changed.map((record) => record.id);
    const stored = await this.reader.fold(work.db, changedIds);
    return {
      obstacle: null,
      taken: takenAmong(this.types, stored, id),
      records: stored.filter((record) => record.deleted && record.id !== id).map(linkTo),
    };
  }
}
