import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Database } from '../../../platform/index.js';
import { tenanciesOnAccount } from '../../journal/index.js';
import { openDebts, type OpenDebt } from './arrears.js';

/** What a tenancy owes, with its renewals and changes of room, in the order that money settles it. */
export class ReadOpenDebts extends Query<OpenDebt[]> {
  constructor(readonly tenancyId: string) {
    super();
  }
}

@QueryHandler(ReadOpenDebts)
export class ReadOpenDebtsHandler implements IQueryHandler<ReadOpenDebts> {
  constructor(private readonly db: Database) {}

  async execute({ tenancyId }: ReadOpenDebts): Promise<OpenDebt[]> {
    const onAccount = sql`tenancy_id = any(${tenanciesOnAccount(tenancyId)})`;

    const { rows } = await sql<OpenDebt>`
      select resource, id, display_id as reference, label as description, due_date, outstanding
      from ${openDebts(onAccount)} as debts
      order by due_date, id`.execute(this.db);
    return rows;
  }
}
