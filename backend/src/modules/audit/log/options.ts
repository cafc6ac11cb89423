import { ApiProperty } from '@nestjs/swagger';
import { capitalise } from '#common/terms';
import { humanise } from '#platform/api';
import type { RecordTypes } from '#platform/records';
import type { Db } from '#platform/storage';
import { eventTypesOf } from './entry.js';
import { SYSTEM_ACTOR } from './listing.js';

class AuditChoice {
  @ApiProperty({ description: 'The value for the filter' }) id!: string;
  @ApiProperty() name!: string;
}

export class AuditOptions {
  @ApiProperty({ type: [AuditChoice], description: 'For actor_id' }) people!: AuditChoice[];
  @ApiProperty({ type: [AuditChoice], description: 'For kind' }) kinds!: AuditChoice[];
  @ApiProperty({ type: [AuditChoice], description: 'For type' }) types!: AuditChoice[];
}

const byName = (a: AuditChoice, b: AuditChoice) => a.name.localeCompare(b.name);

export async function readOptions(db: Db, types: RecordTypes): Promise<AuditOptions> {
  const staff = await db.selectFrom('staff').select(['id', 'label as name']).execute();
  const kinds = types.all.map(({ name, noun }) => ({ id: name, name: capitalise(noun.many) }));
  const eventTypes = [...new Set(types.all.flatMap(eventTypesOf))];

  return {
    people: [...staff.sort(byName), { id: SYSTEM_ACTOR, name: 'Roomledger itself' }],
    kinds: kinds.sort(byName),
    types: eventTypes.map((id) => ({ id, name: capitalise(humanise(id)) })).sort(byName),
  };
}
