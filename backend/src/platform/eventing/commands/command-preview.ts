import { ApiProperty } from '@nestjs/swagger';
import type { Month } from '#common/months';
import type { UnitOfWork } from './unit-of-work.js';

export const MOVED_BALANCES = [
  'receivable',
  'payable',
  'deposits',
  'deposits_lodged',
  'due_from_landlords',
] as const;

/** One change to what is owed, by a tenant, the operator or a landlord. */
export class MoneyMovement {
  @ApiProperty({ enum: MOVED_BALANCES }) account!: (typeof MOVED_BALANCES)[number];

  @ApiProperty({ type: String, nullable: true, description: 'Null for a record that would be new' })
  reference!: string | null;

  @ApiProperty() description!: string;
  @ApiProperty({ type: String, example: '2026-03' }) month!: Month;
  @ApiProperty({ description: 'In SGD. Negative when less would be owed' }) amount!: number;
}

/** The warnings that a command would give, and the money that it would move. */
export class CommandPreview {
  @ApiProperty({ type: [String] }) warnings!: string[];
  @ApiProperty({ type: [MoneyMovement] }) movements!: MoneyMovement[];
}

/** A line of the journal that a command adds, alters or removes. */
export interface BooksChange {
  description: string;
  /** The ids of its property and its tenancy. */
  about: (string | null)[];
  /** It belongs to a closed month, and counts in an open one. */
  isLate: boolean;
}

/** The module `journal` provides this, since the platform knows nothing of the books. */
export abstract class MoneyMovements {
  abstract madeBy(work: UnitOfWork): MoneyMovement[];
  /** Posts to the first open month whatever the command would have changed in a closed one. */
  abstract keepClosedMonths(work: UnitOfWork): Promise<void>;
  abstract changesToBooks(work: UnitOfWork): BooksChange[];
}
