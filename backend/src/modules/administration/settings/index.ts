import { Get, HttpCode, Param, Post, Put, Req } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import type { Request } from 'express';
import { sql } from 'kysely';
import {
  Accepts,
  ApiHistoryResponse,
  readHistoryPage,
  ReadRoute,
  Reverts,
  Submitted,
  warnOfIgnoredKeys,
  type Submission,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { NotFound } from '#platform/errors';
import { Dispatcher } from '#platform/eventing';
import { ChangeSettings, ChangeSettingsHandler } from './commands.js';
import {
  LogoView,
  ReadLogo,
  ReadLogoHandler,
  ReadSettings,
  ReadSettingsHandler,
  SettingsView,
} from './queries.js';
import { settingsRecord } from './settings.js';

@ResourceRoutes('settings')
class SettingsController {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly queries: QueryBus,
    private readonly reverts: Reverts,
  ) {}

  @ReadRoute('', SettingsView, "The operator's details")
  read() {
    return this.queries.execute(new ReadSettings());
  }

  @Put()
  @Accepts(ChangeSettings)
  @ApiOkResponse({ type: SettingsView })
  async change(@Submitted() { body, context }: Submission) {
    const outcome = await this.dispatcher.dispatch(ChangeSettings, body, context);
    const view = await this.read();

    const warnings = [...outcome.warnings, ...warnOfIgnoredKeys(ChangeSettings, body, view)];
    return warnings.length > 0 ? { ...view, warnings } : view;
  }

  /** The logo is sent as JSON, so that no browser can open its bytes as a page. */
  @ReadRoute('logo', LogoView, "The operator's logo")
  logo() {
    return this.queries.execute(new ReadLogo());
  }

  @Get('history')
  @Access('administer')
  @ApiOperation({ summary: 'How they were changed, oldest first' })
  @ApiHistoryResponse()
  async history(@Req() request: Request) {
    const { id } = await this.read();
    return readHistoryPage(this.queries, request, {}, id);
  }

  @Post('history/:entry/revert')
  @HttpCode(200)
  @Access('administer')
  @ApiOperation({ summary: 'Undo one edit, by a change back to the earlier values' })
  @ApiOkResponse({ type: SettingsView })
  async revert(@Param('entry') entryId: string, @Submitted() submission: Submission) {
    const { id } = await this.read();
    if (!id) throw new NotFound('History entry not found');

    return this.reverts.revertBy(entryId, submission.context, {
      id,
      command: ChangeSettings,
      submit: (body, context) => this.change({ body, context }),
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
