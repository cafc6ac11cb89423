import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { OptionalText } from '#platform/api';
import { VALUE_KINDS } from '#platform/records';
import { PARTIES } from './columns/parties.js';
import { RentRollSummary } from './rent-roll/summary.js';

export class ImportError {
  @ApiProperty({ type: 'integer', description: 'As the spreadsheet numbers it' }) row!: number;

  @OptionalText("The header, or a field's name if the file has no column for it")
  column!: string | null;

  @ApiProperty() message!: string;
}

class MatchedColumn {
  @ApiProperty() header!: string;
  @OptionalText('Null if it is left out') field!: string | null;
}

class PartyChoice {
  @ApiProperty({ enum: PARTIES }) party!: string;
  @OptionalText("Null where this kind of file leaves that party's columns out") field!:
    string | null;
}

export class ColumnQuestion {
  @ApiProperty() header!: string;
  @ApiProperty({
    type: [PartyChoice],
    description: 'Answer by giving one of their fields in `mapping`',
  })
  choices!: PartyChoice[];
}

class UnknownValue {
  @ApiProperty({ description: 'The header' }) column!: string;
  @ApiProperty() value!: string;
  @ApiProperty({ type: 'integer' }) rows!: number;
  @ApiProperty({ type: [String] }) choices!: string[];
}

export class PreviewRow {
  @ApiProperty({ type: 'integer' }) row!: number;
  @ApiProperty({ type: [String], description: 'One for each of the columns' }) cells!: string[];
}

export class ImportReport {
  @ApiProperty({ type: 'integer', description: 'Rows that became a record, or in a dry run would' })
  created!: number;

  @ApiProperty({ type: 'integer', description: 'Rows that are a record already' })
  unchanged!: number;

  @ApiProperty({ type: [ImportError] }) errors!: ImportError[];
  @ApiProperty({ type: [String] }) warnings!: string[];
  @ApiPropertyOptional({ description: 'With errors, what they led to' }) message?: string;
  @ApiProperty({ type: [MatchedColumn] }) columns!: MatchedColumn[];

  @ApiPropertyOptional({
    type: [PreviewRow],
    description: 'In a dry run: every wrong row, or with none the first rows',
  })
  preview?: PreviewRow[];

  @ApiPropertyOptional({
    type: [ColumnQuestion],
    description: "Columns that could be the tenant's or the landlord's",
  })
  questions?: ColumnQuestion[];

  @ApiPropertyOptional({
    type: [UnknownValue],
    description: 'Texts that are none of their options',
  })
  unknown_values?: UnknownValue[];

  @ApiPropertyOptional({ description: 'Of a rent roll without errors' }) summary?: RentRollSummary;
  @ApiPropertyOptional({ format: 'uuid', description: 'In `/import-runs`, if it added anything' })
  import_id?: string;
}

export class ImportField {
  @ApiProperty({ example: 'monthly_rent' }) field!: string;
  @ApiProperty({ example: 'Monthly rent' }) label!: string;
  @ApiProperty({ enum: VALUE_KINDS }) kind!: string;
  @ApiProperty({ description: 'For a new record' }) required!: boolean;
  @ApiProperty() in_template!: boolean;
  @ApiPropertyOptional({ type: [String] }) choices?: string[];
  @ApiPropertyOptional() description?: string;
}

export class ImportForm {
  @ApiProperty({ type: String, format: 'binary', description: 'CSV, XLSX, XLS or ODS' })
  file!: string;

  @ApiPropertyOptional({
    description: 'A JSON object from headers to fields, or to null to leave a column out',
    example: '{"Rental": "monthly_rent"}',
  })
  mapping?: string;

  @ApiPropertyOptional({
    description:
      'A JSON array. Each gives a `column` a `value`: in one `row`, or else wherever it holds `from`. The name of a field adds a column',
    example: '[{"column": "Room Type", "from": "Junior", "value": "MBR"}]',
  })
  corrections?: string;

  @ApiPropertyOptional({
    description: 'The numbers of rows that are not to be imported',
    example: '4,17',
  })
  leave_out?: string;

  @ApiPropertyOptional({
    description: 'For a rent roll: the first month to bill. By default the next',
    example: '2026-03',
  })
  bill_from?: string;

  @ApiPropertyOptional({
    enum: ['true', 'false'],
    description:
      'For a rent roll: whether the deposits of what has begun are held already. By default true',
  })
  deposits_held?: string;
}
