import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { OptionalText } from '#platform/api';
import { VALUE_KINDS } from '#platform/records';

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
    description: 'In a dry run: the first wrong rows, or with none the first rows',
  })
  preview?: PreviewRow[];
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
}
