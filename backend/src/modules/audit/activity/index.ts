import { Controller } from '@nestjs/common';
import { ApiProperty, ApiTags } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Role } from '#common/options';
import { ReadRoute } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { lookUpRecords, nameRecords, RecordTypes } from '#platform/records';
import { Database } from '#platform/storage';
import { Phrase, Sentences } from '../sentences.js';
import { latestCommits, type Commit } from './commits.js';

const MAX_ACTIVITIES = 10;

class Activity {
  @ApiProperty({ format: 'uuid', description: 'The commit' }) id!: string;
  @ApiProperty({ format: 'date-time' }) at!: string;
  @ApiProperty({ example: 'Devi' }) actor!: string;
  @ApiProperty({ type: [Phrase], description: 'To be joined as they are' }) sentence!: Phrase[];
}

@ApiTags('home')
@Controller('activity')
export class ActivityController {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly sentences: Sentences,
  ) {}

  @ReadRoute('', [Activity], 'What people did lately, as sentences, newest first')
  async read(@SignedIn() { role }: Caller): Promise<Activity[]> {
    const activities: Activity[] = [];

    // A rent run or an import is listed once, at its last commit.
    const batches = new Set<string>();
    const isLatestOfBatch = ({ batch_id }: Commit) =>
      batch_id === null || (!batches.has(batch_id) && batches.add(batch_id));

    for await (const commits of latestCommits(this.db)) {
      // What the product does by itself, such as checking an upload, would hide what people did.
      const byPeople = commits.filter(({ actor_id }) => actor_id !== null);
      activities.push(...(await this.describe(byPeople.filter(isLatestOfBatch), role)));
      if (activities.length >= MAX_ACTIVITIES) break;
    }
    return activities.slice(0, MAX_ACTIVITIES);
  }

  private async describe(commits: Commit[], role: Role): Promise<Activity[]> {
    if (commits.length === 0) return [];

    const recordIds = commits.flatMap(({ events }) => events.map((event) => event.record_id));
    const actorIds = commits.flatMap(({ actor_id }) => actor_id ?? []);
    const records = await nameRecords(this.db, this.types, role, recordIds);
    const actors = await lookUpRecords(this.db, this.types, actorIds);
    const counts = await this.countsOfBatches(commits);
    const minor = await this.minorAmong(recordIds);

    return commits.flatMap(({ commit_id, batch_id, command, actor_id, at, events }) => {
      const actor = actors.get(actor_id ?? '')?.label ?? 'Roomledger';
      const shown = events.flatMap(({ type, record_id }) => {
        const record = records.get(record_id);
        return record && !record.type.isAccessLog && !minor.has(record_id)
          ? { eventType: type, record }
          : [];
      });

      const sentence =
        this.sentences.forImport(actor, command, shown, counts.get(batch_id ?? '')) ??
        this.sentences.forCommit(actor, command, shown);
      return sentence ? { id: commit_id, at, actor, sentence } : [];
    });
  }

  private async minorAmong(ids: string[]): Promise<Set<string>> {
    const selects = this.types.all.flatMap(({ table, minorRows }) =>
      minorRows
        ? sql`select id from ${sql.table(table)} where id = any(${ids}) and ${minorRows}`
        : [],
    );
    if (selects.length === 0) return new Set();

    const { rows } = await sql<{ id: string }>`${sql.join(selects, sql` union all `)}`.execute(
      this.db,
    );
    return new Set(rows.map(({ id }) => id));
  }

  private async countsOfBatches(commits: Commit[]) {
    const ids = commits.flatMap(({ batch_id }) => batch_id ?? []);
    const entries = this.db.selectFrom('audit_entries').select(['id', 'event_counts']);
    const found = ids.length > 0 ? await entries.where('id', 'in', ids).execute() : [];

    return new Map(found.map(({ id, event_counts }) => [id, event_counts]));
  }
}
