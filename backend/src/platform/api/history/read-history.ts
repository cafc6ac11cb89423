import { isDeepStrictEqual } from 'node:util';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../storage/database/connect.js';
import type { ListRequest } from '../listing/list-request.js';
import { childIds } from '../../records/all-records.js';
import { RecordReader, type Step } from '../../eventing/reading/record-reader.js';
import { RecordTypes } from '../../records/record-types.js';
import type { Resource } from '../resources/resource.js';
import { describeSteps } from './describe-steps.js';
import type { HistoryEntry } from './history-entry.js';

interface HistoryPage {
  entries: HistoryEntry[];
  total: number;
}

export class ReadHistory extends Query<HistoryPage> {
  constructor(
    readonly resource: Pick<Resource, 'historyIncludes'>,
    readonly id: string,
    /** Without it, every entry, oldest first. */
    readonly page?: Pick<ListRequest, 'offset' | 'limit' | 'descending'>,
  ) {
    super();
  }
}

/** A child that was deleted or restored with its parent gets no entry in the parent's history. */
function isCascadedDeletion({ before, after }: Step): boolean {
  const deletion = after.deleted ?? before?.deleted;
  return deletion != null && deletion.with !== after.id;
}

/** An event that only raised a record's version, because something that it shows was changed. */
function isVersionBump({ event, before, after }: Step): boolean {
  const isEmpty = !event.sealed && Object.keys(event.data).length === 0;
  return (
    isEmpty && before?.deleted === after.deleted && isDeepStrictEqual(before.state, after.state)
  );
}

@QueryHandler(ReadHistory)
export class ReadHistoryHandler implements IQueryHandler<ReadHistory> {
  constructor(
    private readonly db: Database,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
  ) {}

  async execute({ resource, id, page }: ReadHistory): Promise<HistoryPage> {
    const ids = [id];
    for (const type of resource.historyIncludes ?? []) {
      ids.push(...(await childIds(this.db, type, [id])));
    }

    const all = await this.reader.steps(this.db, ids);
    const steps = all.filter((step) =>
      step.after.id === id ? !isVersionBump(step) : !isCascadedDeletion(step),
    );
    if (page?.descending) steps.reverse();
    const shown = page ? steps.slice(page.offset, page.offset + page.limit) : steps;
    return { entries: await describeSteps(this.db, this.types, shown), total: steps.length };
  }
}
