import { HttpCode, Inject, Post } from '@nestjs/common';
import {
  ApiCreatedResponse,
  ApiExtraModels,
  ApiOkResponse,
  ApiOperation,
  refs,
} from '@nestjs/swagger';
import {
  Accepts,
  Access,
  ActionRoute,
  IdInPath,
  ResourceController,
  Submitted,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import { mistypedYearConsequence } from '../rent/mistyped-year.js';
import { rentRunHandlers, RunRent } from './commands.js';
import { RunPreview } from './preview.js';
import { rentRunRecord } from './projection.js';
import { rentRuns, RentRunView } from './resource.js';
import { RentRunner } from './runner.js';
import { runVoidHandlers, VoidRentRun } from './void/commands.js';
import { RunVoidPreview } from './void/preview.js';
import { RunVoider } from './void/voider.js';

class RentRunController extends ResourceController(rentRuns) {
  @Inject(RentRunner)
  private readonly runner!: RentRunner;

  @Inject(RunVoider)
  private readonly voider!: RunVoider;

  @Post()
  @Accepts(RunRent)
  @ApiExtraModels(RunPreview)
  @ApiCreatedResponse({
    description: 'The run, once it is done. The preview, for a dry run or when nothing is due',
    schema: { anyOf: refs(RentRunView, RunPreview) },
  })
  run(@Submitted() { body, origin }: Submission) {
    return this.runner.run(body, origin);
  }

  @ActionRoute('void', VoidRentRun, RentRunView)
  async void(@Submitted() { key = '', body, origin }: Submission) {
    const id = await this.api.liveId(rentRuns, key, origin.actor?.role);
    const warnings = await this.voider.void(id, body, origin);
    return { ...(await this.api.read(rentRuns, id)), ...(warnings.length > 0 && { warnings }) };
  }

  @Post(':id/void/preview')
  @HttpCode(200)
  @Access('write')
  @IdInPath()
  @ApiOperation({ summary: 'What voiding it would do, or what is in the way' })
  @ApiOkResponse({ type: RunVoidPreview })
  async previewVoid(@Submitted() { key = '', origin }: Submission) {
    const id = await this.api.liveId(rentRuns, key, origin.actor?.role);
    return this.voider.preview(id, origin.signal);
  }
}

export const rentRunsFeature: Feature = {
  records: [rentRunRecord],
  consequences: [mistypedYearConsequence],
  controllers: [RentRunController],
  providers: [RentRunner, RunVoider, ...rentRunHandlers, ...runVoidHandlers],
};
