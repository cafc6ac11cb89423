import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { VALUE_KINDS, type ValueKind } from '../../records/fields/field.js';
import { RecordLink } from '../resources/record-view.js';

export type ShownValue = string | number | boolean | null;

const AnyValue = () =>
  ApiProperty({
    nullable: true,
    oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }],
  });

export class Change {
  @ApiProperty() field!: string;
  @ApiProperty() label!: string;
  @ApiProperty({ enum: VALUE_KINDS }) kind!: ValueKind;
  @AnyValue() before!: ShownValue;
  @AnyValue() after!: ShownValue;

  @ApiPropertyOptional({ description: 'The values are from a list of options, as stored' })
  is_option?: boolean;
}

export class Person {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty() name!: string;
}

export class HistoryEntry {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'PropertyCorrected' }) type!: string;
  @ApiProperty({ format: 'date-time' }) at!: string;

  @ApiProperty({ type: Person, nullable: true, description: 'Null for the product itself' })
  actor!: Person | null;

  @ApiProperty({ example: 'Property corrected' }) summary!: string;
  @ApiProperty() record!: RecordLink;

  @ApiProperty({ type: 'integer', description: 'The version that it gave that record' })
  version!: number;

  @ApiProperty({ type: [Change] }) changes!: Change[];

  @ApiProperty({ description: 'Whether it is an edit, of a record that can still be edited' })
  revertible!: boolean;
}
