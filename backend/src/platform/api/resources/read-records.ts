import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { dayInSingapore } from '#common/calendar';
import { Database } from '../../storage/database/connect.js';
import { Lookups } from '../../storage/database/lookups.js';
import { inOrderOf } from '../listing/list-rows.js';
import { PastTables } from './past-tables.js';
import { type Resource } from './resource.js';

/** A point in the log. */
export interface Moment {
  position: number;
  at: string;
}

/** The views of some records, as they are now or as they were at a moment. */
export class ReadRecords extends Query<object[]> {
  constructor(
    readonly resource: Resource,
    readonly ids: string[],
    readonly moment?: Moment,
  ) {
    super();
  }
}

@QueryHandler(ReadRecords)
export class ReadRecordsHandler implements IQueryHandler<ReadRecords> {
  private readonly lookups = new Lookups<{ id: string }>((view) => view.id);

  constructor(
    private readonly db: Database,
    private readonly past: PastTables,
  ) {}

  async execute({ resource, ids, moment }: ReadRecords): Promise<object[]> {
    const [first] = ids;
    if (first === undefined) return [];

    if (moment) {
      const tables = await this.past.around(resource, ids, moment.position);
      const day = dayInSingapore(new Date(moment.at));
      return inOrderOf(ids, await resource.select(tables, ids, day).execute());
    }

    const readNow = (wanted: string[]) =>
      resource.select(this.db, wanted, dayInSingapore()).execute();
    if (ids.length > 1) return inOrderOf(ids, await readNow(ids));

    const view = await this.lookups.find(resource.name, first, readNow);
    return view ? [view] : [];
  }
}
