import { Controller, Get, HttpCode, Post, Req } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import {
  AcceptsFile,
  Access,
  originOfRequest,
  receiveTable,
  RequestSignal,
  type Feature,
} from '../../../platform/index.js';
import { bankAccountRecord } from './bank-account.js';
import {
  BeginBankImportHandler,
  ImportBankLinesHandler,
  SaveBankMappingHandler,
} from './commands.js';
import { StatementImporter } from './importer.js';
import { BankAccount, StatementForm, StatementImport, StatementPreview } from './views.js';

@ApiTags('bank-statements')
@Controller()
class StatementController {
  constructor(private readonly importer: StatementImporter) {}

  @Post('bank-statements')
  @Access('write')
  @ApiOperation({ summary: 'Import its new lines, and match those that hold a reference' })
  @AcceptsFile(StatementForm)
  @ApiCreatedResponse({ type: StatementImport })
  async import(@Req() request: Request) {
    const origin = originOfRequest(request);
    return this.importer.import(await receiveTable(request), origin);
  }

  @Post('bank-statements/preview')
  @HttpCode(200)
  @Access('write')
  @ApiOperation({ summary: 'How a statement would be read' })
  @AcceptsFile(StatementForm)
  @ApiOkResponse({ type: StatementPreview })
  async preview(@Req() request: Request, @RequestSignal() signal: AbortSignal) {
    return this.importer.preview(await receiveTable(request), signal);
  }

  @Get('bank-accounts')
  @Access('read')
  @ApiOperation({ summary: 'The accounts that statements have been imported to' })
  @ApiOkResponse({ type: [BankAccount] })
  accounts() {
    return this.importer.accounts();
  }
}

export const statementsFeature: Feature = {
  records: [bankAccountRecord],
  controllers: [StatementController],
  providers: [
    StatementImporter,
    BeginBankImportHandler,
    ImportBankLinesHandler,
    SaveBankMappingHandler,
  ],
};
