import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Rehearsals } from '../commands/rehearsals.js';
import type { RecordType } from '../records/record-type.js';
import { RecordTypes } from '../records/record-types.js';
import { Deletions } from './deletions.js';
import { takenAmong, type Taken } from './taken.js';

export class PreviewDeletion extends Query<Taken[]> {
  constructor(
    readonly type: RecordType,
    readonly id: string,
    readonly signal?: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(PreviewDeletion)
export class PreviewDeletionHandler implements IQueryHandler<PreviewDeletion> {
  constructor(
    private readonly rehearsals: Rehearsals,
    private readonly types: RecordTypes,
    private readonly deletions: Deletions,
  ) {}

  execute({ type, id, signal }: PreviewDeletion): Promise<Taken[]> {
    return this.rehearsals.run(async (work) => {
      await this.deletions.delete(work, type, id);
      return takenAmong(this.types, work.changed, id);
    }, signal);
  }
}
