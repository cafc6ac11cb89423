import { Get, Param } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import {
  Access,
  ActionRoute,
  IdInPath,
  ResourceController,
  SignedIn,
  Submitted,
  type Caller,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import { Candidate, ReadCandidates, ReadCandidatesHandler } from './candidates.js';
import { IgnoreBankLine, MatchBankLine, UnmatchBankLine } from './commands.js';
import { bankConsequences } from './consequences.js';
import { IgnoreBankLineHandler, MatchBankLineHandler, UnmatchBankLineHandler } from './handlers.js';
import { bankLineRecord } from './projection.js';
import { bankLinesView } from './reporting.js';
import { bankLines, BankLineView } from './resource.js';

class BankLineController extends ResourceController(bankLines) {
  @Get(':id/candidates')
  @Access('read')
  @IdInPath()
  @ApiOperation({ summary: 'Receipts or payments of its amount that no line accounts for' })
  @ApiOkResponse({ type: [Candidate] })
  async candidates(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(bankLines, key, by.role);
    return this.api.queries.execute(new ReadCandidates(id));
  }

  @ActionRoute('match', MatchBankLine, BankLineView)
  match(@Submitted() submission: Submission) {
    return this.api.submit(bankLines, MatchBankLine, submission);
  }

  @ActionRoute('ignore', IgnoreBankLine, BankLineView)
  ignore(@Submitted() submission: Submission) {
    return this.api.submit(bankLines, IgnoreBankLine, submission);
  }

  @ActionRoute('unmatch', UnmatchBankLine, BankLineView)
  unmatch(@Submitted() submission: Submission) {
    return this.api.submit(bankLines, UnmatchBankLine, submission);
  }
}

export const bankLinesFeature: Feature = {
  records: [bankLineRecord],
  consequences: bankConsequences,
  reporting: [bankLinesView],
  controllers: [BankLineController],
  providers: [
    MatchBankLineHandler,
    IgnoreBankLineHandler,
    UnmatchBankLineHandler,
    ReadCandidatesHandler,
  ],
};
