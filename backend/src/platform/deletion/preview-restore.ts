import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { Rehearsals } from '../commands/rehearsals.js';
import type { Work } from '../commands/work.js';
import { Conflict } from '../errors.js';
import { RecordLink } from '../history/history-entry.js';
import { displayIdOf } from '../records/fold.js';
import { RecordReader } from '../records/record-reader.js';
import type { Folded, RecordType } from '../records/record-type.js';
import { RecordTypes } from '../records/record-types.js';
import { Deletions } from './deletions.js';
import { Taken, takenAmong } from './taken.js';

export class RestorePreview {
  @ApiProperty({ type: String, nullable: true, description: 'Why it would be refused' })
  obstacle!: string | null;

  @ApiProperty({ type: [Taken], description: 'What would come back with it, counted' })
  taken!: Taken[];

  @ApiProperty({ type: [RecordLink], description: 'The records among those' })
  records!: RecordLink[];
}

export class PreviewRestore extends Query<RestorePreview> {
  constructor(
    readonly type: RecordType,
    readonly id: string,
    readonly signal?: AbortSignal,
  ) {
    super();
  }
}

function linkTo(record: Folded): RecordLink {
  const { id, type, state } = record;
  const display_id = displayIdOf(record);
  return { resource: type.resource(state), id, display_id, label: type.label(state) };
}

/** Makes the real decision and stores nothing, so the preview cannot differ from the deed. */
@QueryHandler(PreviewRestore)
export class PreviewRestoreHandler implements IQueryHandler<PreviewRestore> {
  constructor(
    private readonly rehearsals: Rehearsals,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
    private readonly deletions: Deletions,
  ) {}

  execute(query: PreviewRestore): Promise<RestorePreview> {
    return this.rehearsals.run((work) => this.preview(work, query), query.signal);
  }

  private async preview(work: Work, { type, id }: PreviewRestore): Promise<RestorePreview> {
    try {
      await this.deletions.restore(work, type, id);
    } catch (error) {
      if (error instanceof Conflict) return { obstacle: error.message, taken: [], records: [] };
      throw error;
    }

    const changedIds = work.changed.map((record) => record.id);
    const asTheyAre = await this.reader.fold(work.db, changedIds);
    return {
      obstacle: null,
      taken: takenAmong(this.types, asTheyAre, id),
      records: asTheyAre.filter((record) => record.deleted && record.id !== id).map(linkTo),
    };
  }
}
