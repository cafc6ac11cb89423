import { Controller } from '@nestjs/common';
import { ApiProperty, ApiTags } from '@nestjs/swagger';
import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { OptionalText, ReadRoute } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { RecordTypes, visibleTo } from '#platform/records';
import { Database } from '#platform/storage';
import { fileKind, IS_AGREEMENT, IS_READY_PHOTO } from '#modules/documents';

class Counters {
  @ApiProperty({ type: 'integer' }) properties!: number;
  @ApiProperty({ type: 'integer', description: 'Of all five types' }) contacts!: number;
  @ApiProperty({ type: 'integer', description: 'Documents, but for rejected files' })
  agreements!: number;
  @ApiProperty({ type: 'integer', description: 'Agreements that are images' }) media_files!: number;
  @ApiProperty({ type: 'integer', description: 'The Photos that Media Files shows' })
  photos!: number;
}

/** Which of a new installation's first steps have been taken. */
class FirstSteps {
  @ApiProperty() has_operator!: boolean;
  @ApiProperty() has_rooms!: boolean;
  @ApiProperty() has_colleagues!: boolean;
  @ApiProperty() has_invoices!: boolean;
  @OptionalText('The month for a first rent run: this one, or the first later one with rent')
  first_month!: string | null;
}

const IS_COUNTED = sql`processing_status <> 'rejected' and ${IS_AGREEMENT}`;

@ApiTags('home')
@Controller('counters')
export class CountersController {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
  ) {}

  @ReadRoute('first-steps', FirstSteps, 'How far a new installation has come', 'administer')
  async firstSteps(): Promise<FirstSteps | undefined> {
    const { rows } = await sql<FirstSteps>`
      select exists (select from settings where operator_name is not null) as has_operator,
        exists (select from rooms where system_deleted_at is null) as has_rooms,
        (select count(*) from staff) > 1 as has_colleagues,
        exists (select from invoices) as has_invoices,
        (select to_char(min(greatest(start_date, bill_from, ${dayInSingapore()}::date)), 'YYYY-MM') from tenancies
          where system_deleted_at is null and not exists (select from invoices)) as first_month`.execute(
      this.db,
    );
    return rows[0];
  }

  @ReadRoute('', Counters, 'How many live records there are')
  read(@SignedIn() { role }: Caller): Promise<Counters> {
    const count = (name: string, condition = sql`true`) => {
      const type = this.types.named(name);
      return sql<number>`(
        select count(*) from ${sql.table(type.table)}
        where system_deleted_at is null and ${visibleTo(type, role)} and ${condition})`;
    };

    return this.db
      .selectNoFrom([
        count('property').as('properties'),
        count('contact').as('contacts'),
        count('document', IS_COUNTED).as('agreements'),
        count('document', sql`${IS_COUNTED} and ${fileKind()} = 'image'`).as('media_files'),
        count('document', IS_READY_PHOTO).as('photos'),
      ])
      .executeTakeFirstOrThrow();
  }
}
