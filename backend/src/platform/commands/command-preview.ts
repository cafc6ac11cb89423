import { ApiProperty } from '@nestjs/swagger';
import type { Month } from '../../../../common/months.js';
import type { Work } from './work.js';

export const MOVED_BALANCES = ['receivable', 'payable', 'deposits'] as const;

/** One change to what is owed, by a tenant or by the operator. */
export class MoneyMovement {
  @ApiProperty({ enum: MOVED_BALANCES }) account!: (typeof MOVED_BALANCES)[number];

  @ApiProperty({ type: String, nullable: true, description: 'Null for a record that would be new' })
  reference!: string | null;

  @ApiProperty() description!: string;
  @ApiProperty({ example: '2026-03' }) month!: Month;
  @ApiProperty({ description: 'In SGD. Negative when less would be owed' }) amount!: number;
}

/** What a command would say and move. */
export class CommandPreview {
  @ApiProperty({ type: [String] }) warnings!: string[];
  @ApiProperty({ type: [MoneyMovement] }) movements!: MoneyMovement[];
}

/** Billing provides this, since the platform knows nothing of the journal. */
export abstract class MoneyMovements {
  abstract madeBy(work: Work): MoneyMovement[];
}
