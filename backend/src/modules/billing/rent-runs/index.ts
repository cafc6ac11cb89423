import { HttpCode, Post } from '@nestjs/common';
import {
  ApiCreatedResponse,
  ApiExtraModels,
  ApiOkResponse,
  ApiOperation,
  refs,
} from '@nestjs/swagger';
import {
  Accepts,
  ActionRoute,
  IdInPath,
  RecordsApi,
  Submitted,
  type Submission,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { rentRunHandlers, RunRent } from './commands.js';
import { RunPreview } from './preview.js';
import { rentRuns, RentRunView } from './resource.js';
import { RentRunner } from './runner.js';
import { TenancyScheduleController } from './tenancy-schedule.js';
import { runVoidHandlers, VoidRentRun } from './void/commands.js';
import { RunVoidPreview } from './void/preview.js';
import { RunVoider } from './void/voider.js';

@ResourceRoutes('rent-runs')
class RentRunController {
  constructor(
    private readonly api: RecordsApi,
    private readonly runner: RentRunner,
    private readonly voider: RunVoider,
  ) {}

  @Post()
  @Accepts(RunRent)
  @ApiExtraModels(RunPreview)
  @ApiCreatedResponse({
    description: 'The run, once it is done. The preview, for a dry run or when nothing is due',
    schema: { anyOf: refs(RentRunView, RunPreview) },
  })
  run(@Submitted() { body, context }: Submission) {
    return this.runner.run(body, context);
  }

  @ActionRoute('void', VoidRentRun, RentRunView)
  async void(@Submitted() { key = '', body, context }: Submission) {
    const id = await this.api.liveId(rentRuns, key, context.actor?.role);
    const warnings = await this.voider.void(id, body, context);
    return { ...(await this.api.read(rentRuns, id)), ...(warnings.length > 0 && { warnings }) };
  }

  @Post(':id/void/preview')
  @HttpCode(200)
  @Access('post')
  @IdInPath()
  @ApiOperation({ summary: 'What voiding it would do, or what is in the way' })
  @ApiOkResponse({ type: RunVoidPreview })
  async previewVoid(@Submitted() { key = '', context }: Submission) {
    const id = await this.api.liveId(rentRuns, key, context.actor?.role);
    return this.voider.preview(id, context.signal);
  }
}

export const rentRunOperations: Feature = {
  controllers: [RentRunController, TenancyScheduleController],
  providers: [RentRunner, RunVoider, ...rentRunHandlers, ...runVoidHandlers],
};
