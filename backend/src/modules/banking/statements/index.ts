import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import {
  AcceptsFile,
  contextOfRequest,
  ReadRoute,
  receiveSpreadsheet,
  RequestSignal,
} from '#platform/api';
import { Access } from '#platform/auth';
import type { Feature } from '#platform/define';
import { statementBalanceRecord } from '../accounts/statement-balance.js';
import {
  AddStatementAccount,
  addAccount,
  beginImport,
  importLines,
  SaveBankMapping,
  saveMapping,
} from './commands.js';
import { StatementImporter } from './importer.js';
import { recordBalances } from './record-balances.js';
import { BankAccount, StatementForm, StatementImport, StatementPreview } from './views.js';

@ApiTags('bank-statements')
@Controller()
class StatementController {
  constructor(private readonly importer: StatementImporter) {}

  @Post('bank-statements')
  @Access('post')
  @ApiOperation({ summary: 'Import its new lines, and match those that hold a reference' })
  @AcceptsFile(StatementForm)
  @ApiCreatedResponse({ type: StatementImport })
  async import(@Req() request: Request) {
    const context = contextOfRequest(request);
    return this.importer.import(await receiveSpreadsheet(request), context);
  }

  @Post('bank-statements/preview')
  @HttpCode(200)
  @Access('post')
  @ApiOperation({ summary: 'How a statement would be read' })
  @AcceptsFile(StatementForm)
  @ApiOkResponse({ type: StatementPreview })
  async preview(@Req() request: Request, @RequestSignal() signal: AbortSignal) {
    return this.importer.preview(await receiveSpreadsheet(request), signal);
  }

  @ReadRoute(
    'bank-accounts',
    [BankAccount],
    'The accounts that statements have been imported to',
    'read_finances',
  )
  accounts() {
    return this.importer.accounts();
  }
}

export const statementsFeature: Feature = {
  records: [statementBalanceRecord],
  commandWording: [
    { command: AddStatementAccount, mainEvent: 'BankAccountAdded' },
    { command: SaveBankMapping, mainEvent: 'BankAccountMappingSaved' },
  ],
  controllers: [StatementController],
  providers: [
    StatementImporter,
    beginImport.handler,
    addAccount.handler,
    importLines.handler,
    saveMapping.handler,
    recordBalances.handler,
  ],
};
