import { Controller, Get, HttpCode, Param, Post, Put, Req } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { sql } from 'kysely';
import {
  Accepts,
  Access,
  AnswersWithHistory,
  answerWithHistory,
  Dispatcher,
  NotFound,
  Reverts,
  Submitted,
  warnOfIgnoredKeys,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import { ChangeSettings, ChangeSettingsHandler } from './commands.js';
import { settingsRecord } from './projection.js';
import {
  LogoView,
  ReadLogo,
  ReadLogoHandler,
  ReadSettings,
  ReadSettingsHandler,
  SettingsView,
} from './queries.js';

@ApiTags('settings')
@Controller('settings')
class SettingsController {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly queries: QueryBus,
    private readonly reverts: Reverts,
  ) {}

  @Get()
  @Access('read')
  @ApiOperation({ summary: "The operator's details" })
  @ApiOkResponse({ type: SettingsView })
  read() {
    return this.queries.execute(new ReadSettings());
  }

  @Put()
  @Accepts(ChangeSettings)
  @ApiOkResponse({ type: SettingsView })
  async change(@Submitted() { body, origin }: Submission) {
    const outcome = await this.dispatcher.dispatch(ChangeSettings, body, origin);
    const view = await this.read();

    const warnings = [...outcome.warnings, ...warnOfIgnoredKeys(ChangeSettings, body, view)];
    return warnings.length > 0 ? { ...view, warnings } : view;
  }

  /** As JSON, so that no browser ever opens the bytes as a page. */
  @Get('logo')
  @Access('read')
  @ApiOperation({ summary: "The operator's logo" })
  @ApiOkResponse({ type: LogoView })
  logo() {
    return this.queries.execute(new ReadLogo());
  }

  @Get('history')
  @Access('administer')
  @ApiOperation({ summary: 'How they were changed, oldest first' })
  @AnswersWithHistory()
  async history(@Req() request: Request) {
    const { id } = await this.read();
    return answerWithHistory(this.queries, request, {}, id);
  }

  @Post('history/:entry/revert')
  @HttpCode(200)
  @Access('administer')
  @ApiOperation({ summary: 'Undo one edit, by a change back to the earlier values' })
  @ApiOkResponse({ type: SettingsView })
  async revert(@Param('entry') entryId: string, @Submitted() submission: Submission) {
    const { id } = await this.read();
    if (!id) throw new NotFound('History entry not found');

    return this.reverts.revertBy(entryId, submission.origin, {
      id,
      command: ChangeSettings,
      submit: (body, origin) => this.change({ body, origin }),
    });
  }
}

export const settingsFeature: Feature = {
  records: [settingsRecord],
  buckets: [
    {
      name: 'logos',
      needed: sql`select logo_checksum as name from settings where logo_checksum is not null`,
    },
  ],
  controllers: [SettingsController],
  providers: [ChangeSettingsHandler, ReadSettingsHandler, ReadLogoHandler],
};
