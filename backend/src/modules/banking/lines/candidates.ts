import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { Database } from '../../../platform/index.js';
import { DOUBT_DAYS, ENTERED } from './entered.js';
import { Target, targetOf } from './targets.js';

const MOST = 5;

export class Candidate extends Target {
  @ApiProperty({ format: 'date' }) date!: string;
  @ApiProperty() amount!: number;
}

/** The receipts or payments that no line accounts for, of just what is left of this one. */
export class ReadCandidates extends Query<Candidate[]> {
  constructor(readonly lineId: string) {
    super();
  }
}

@QueryHandler(ReadCandidates)
export class ReadCandidatesHandler implements IQueryHandler<ReadCandidates> {
  constructor(private readonly db: Database) {}

  async execute({ lineId }: ReadCandidates): Promise<Candidate[]> {
    const { rows } = await sql<Candidate>`
      select entered.resource, entered.id, entered.reference, name, place, entered.date, entered.amount
      from bank_lines as line, ${ENTERED} as entered, ${targetOf('entered.target_id')}
      where line.id = ${lineId} and entered.sign = sign(line.amount)
        and entered.amount >= line.unmatched and entered.unlinked = line.unmatched
        and line.unmatched > 0
        and entered.date between line.date - ${DOUBT_DAYS}::int and line.date + ${DOUBT_DAYS}::int
      order by abs(entered.date - line.date), entered.reference limit ${MOST}`.execute(this.db);
    return rows;
  }
}
