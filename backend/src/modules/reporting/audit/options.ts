import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { capitalise } from '../../../../../common/terms.js';
import { Database, inWords, RecordTypes } from '../../../platform/index.js';
import { eventTypesOf } from './entry.js';
import { THE_PRODUCT } from './listing.js';

class AuditChoice {
  @ApiProperty({ description: 'The value for the filter' }) id!: string;
  @ApiProperty() name!: string;
}

export class AuditOptions {
  @ApiProperty({ type: [AuditChoice], description: 'For actor_id' }) people!: AuditChoice[];
  @ApiProperty({ type: [AuditChoice], description: 'For kind' }) kinds!: AuditChoice[];
  @ApiProperty({ type: [AuditChoice], description: 'For type' }) types!: AuditChoice[];
}

export class ReadAuditOptions extends Query<AuditOptions> {}

const byName = (a: AuditChoice, b: AuditChoice) => a.name.localeCompare(b.name);

@QueryHandler(ReadAuditOptions)
export class ReadAuditOptionsHandler implements IQueryHandler<ReadAuditOptions> {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
  ) {}

  async execute(): Promise<AuditOptions> {
    const staff = await this.db.selectFrom('staff').select(['id', 'label as name']).execute();
    const kinds = this.types.all.map(({ name, noun }) => ({
      id: name,
      name: capitalise(noun.many),
    }));
    const eventTypes = [...new Set(this.types.all.flatMap(eventTypesOf))];

    return {
      people: [...staff.sort(byName), { id: THE_PRODUCT, name: 'Roomledger itself' }],
      kinds: kinds.sort(byName),
      types: eventTypes.map((id) => ({ id, name: capitalise(inWords(id)) })).sort(byName),
    };
  }
}
