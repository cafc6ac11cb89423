import { ApiProperty } from '@nestjs/swagger';
import { Layout } from './layout.js';
import { BeginBankImport } from './commands.js';
import { StatementQuestion } from './questions.js';
import { RowError } from './reader.js';

export class StatementForm extends BeginBankImport {
  @ApiProperty({ type: String, format: 'binary' }) file!: unknown;
}

export class StatementImport {
  @ApiProperty({ format: 'uuid', description: 'A filter of bank-lines' }) statement_id!: string;
  @ApiProperty() bank_account!: string;
  @ApiProperty({ type: 'integer' }) imported!: number;
  @ApiProperty({ type: 'integer', description: 'Lines that were there already' })
  duplicates!: number;
  @ApiProperty({ type: 'integer', description: 'Of the imported ones' }) matched!: number;
  @ApiProperty({ type: [String], required: false }) warnings?: string[];
}

class PreviewLine {
  @ApiProperty({ format: 'date' }) date!: string;
  @ApiProperty() amount!: number;
  @ApiProperty() description!: string;
  @ApiProperty() is_duplicate!: boolean;
  @ApiProperty({ description: 'It is new, but like a stored line' }) may_repeat!: boolean;
}

export class StatementPreview {
  @ApiProperty() bank_account!: string;
  @ApiProperty({ type: [String] }) headers!: string[];
  @ApiProperty({ type: [String], description: 'A cell from under each header' }) samples!: string[];
  @ApiProperty() mapping!: Layout;
  @ApiProperty({ description: "The mapping is the account's last" }) is_remembered!: boolean;

  @ApiProperty({ type: [StatementQuestion], description: 'Each needs an answer before the import' })
  questions!: StatementQuestion[];

  @ApiProperty({ type: String, nullable: true, description: 'What is wrong with the mapping' })
  problem!: string | null;

  @ApiProperty({ type: [RowError], description: 'The first 100' }) errors!: RowError[];
  @ApiProperty({ type: [String] }) warnings!: string[];
  @ApiProperty({ type: 'integer', description: 'Lines that are new' }) imported!: number;
  @ApiProperty({ type: 'integer' }) duplicates!: number;
  @ApiProperty() money_in!: number;
  @ApiProperty() money_out!: number;

  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'The last that the file itself states',
  })
  closing_balance!: number | null;

  @ApiProperty({ type: [PreviewLine], description: 'The first 20' }) lines!: PreviewLine[];
}

export class BankAccount {
  @ApiProperty() name!: string;
  @ApiProperty({ format: 'date' }) last_date!: string;
  @ApiProperty({ type: 'integer', description: 'Lines that are still to be matched' })
  open!: number;
}
