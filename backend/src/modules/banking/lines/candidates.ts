import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Db } from '#platform/storage';
import { BOOK_ENTRIES, REVIEW_WINDOW_DAYS } from './book-entries.js';
import { Target, targetOf } from './targets.js';

const MAX_CANDIDATES = 5;

export class Candidate extends Target {
  @ApiProperty({ format: 'date' }) date!: string;
  @ApiProperty() amount!: number;
}

/** Finds the receipts or payments whose unlinked amount equals a line's unmatched amount. */
export async function findCandidates(db: Db, lineId: string): Promise<Candidate[]> {
  const { rows } = await sql<Candidate>`
    select entry.resource, entry.id, entry.reference, name, place, entry.date, entry.amount
    from bank_lines as line, ${BOOK_ENTRIES} as entry, ${targetOf('entry.target_id')}
    where line.id = ${lineId} and entry.sign = sign(line.amount)
      and entry.amount >= line.unmatched and entry.unlinked = line.unmatched
      and line.unmatched > 0
      and entry.date between line.date - ${REVIEW_WINDOW_DAYS}::int and line.date + ${REVIEW_WINDOW_DAYS}::int
    order by abs(entry.date - line.date), entry.reference limit ${MAX_CANDIDATES}`.execute(db);
  return rows;
}
