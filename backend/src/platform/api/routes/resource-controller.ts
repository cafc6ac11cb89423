import {
  applyDecorators,
  Controller,
  Delete,
  Get,
  HttpCode,
  Param,
  Post,
  Put,
  Query,
  Req,
  type Type,
} from '@nestjs/common';
import {
  ApiOkResponse,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
  ApiTags,
} from '@nestjs/swagger';
import type { Request } from 'express';
import { roleAllows } from '#common/permissions';
import { Access } from '../../auth/access.js';
import { permissionFor } from '../../eventing/commands/permission.js';
import type { Caller } from '../../auth/accounts.js';
import { SignedIn } from '../../auth/guards.js';
import { Forbidden } from '../../errors.js';
import { CommandPreview } from '../../eventing/commands/command-preview.js';
import { DeletionPreviews, RestorePreview } from './deletion-previews.js';
import { Taken } from '../../eventing/deletion/taken.js';
import { ApiHistoryResponse, readHistoryPage } from '../history/history-route.js';
import { Reverts } from '../history/reverts.js';
import { ListRoute } from '../listing/list-route.js';
import { RecordsApi } from '../resources/records-api.js';
import { listingOf, viewsFor, type Resource } from '../resources/resource.js';
import { RequestSignal } from '../http/abort-signal.js';
import { Accepts, Submitted, type Submission } from '../resources/submission.js';

/** The commands behind the standard write routes. A route without its command does not exist. */
interface ResourceCommands {
  create?: Type<object>;
  correct?: Type<object>;
  softDelete?: Type<object>;
  restore?: Type<object>;
}

export const IdInPath = () =>
  ApiParam({ name: 'id', type: String, description: 'The UUID or the display id' });

const seesDeleted = ({ role }: Caller) => roleAllows(role, 'administer');

/** The base of a resource's controller, with the routes that all resources share. */
export function ResourceController(
  resource: Resource,
  commands: ResourceCommands,
): Type<{ readonly api: RecordsApi }> {
  const listing = listingOf(resource);
  const permission = resource.permission ?? 'read';
  const Readable = () => Access(resource.ownView ? 'signed_in' : permission);

  const RouteFor = (
    action: keyof ResourceCommands,
    status: number,
    ...route: MethodDecorator[]
  ) => {
    const command = commands[action];
    if (!command) return applyDecorators();

    const answer = ApiResponse({ status, type: resource.view });
    return applyDecorators(...route, HttpCode(status), Accepts(command), answer);
  };

  /** A route that exists only if the command does, such as its preview. */
  const RouteIfCommand = (action: keyof ResourceCommands, route: MethodDecorator) => {
    const command = commands[action];
    return command ? applyDecorators(route, Access(permissionFor(command))) : applyDecorators();
  };

  @ApiTags(resource.name)
  @Controller(resource.name)
  class StandardRoutes {
    constructor(
      readonly api: RecordsApi,
      private readonly reverts: Reverts,
      private readonly previews: DeletionPreviews,
    ) {}

    @ListRoute(listing, resource.view)
    @Readable()
    list(@SignedIn() by: Caller) {
      return listingOf(resource, by);
    }

    @Get(':id')
    @Readable()
    @IdInPath()
    @ApiOperation({ summary: 'Read one' })
    @ApiQuery({ name: 'as_of', type: String, required: false, description: 'An earlier instant' })
    @ApiOkResponse({ type: resource.view })
    async read(@Param('id') key: string, @Query('as_of') asOf: unknown, @SignedIn() by: Caller) {
      if (asOf !== undefined && !roleAllows(by.role, permission)) throw new Forbidden();

      const id = await this.api.visibleId(resource, key, by, asOf !== undefined && seesDeleted(by));
      return viewsFor(resource, [await this.api.read(resource, id, asOf)], by)[0];
    }

    @Get(':id/history')
    @Access(permission)
    @IdInPath()
    @ApiOperation({ summary: 'What happened to it, oldest first' })
    @ApiHistoryResponse()
    async history(@Param('id') key: string, @SignedIn() by: Caller, @Req() request: Request) {
      const id = await this.api.visibleId(resource, key, by, seesDeleted(by));
      const entries = await readHistoryPage(this.api.queries, request, resource, id);
      return commands.correct ? entries : entries.map((entry) => ({ ...entry, revertible: false }));
    }

    @RouteIfCommand('correct', Post(':id/history/:entry/revert'))
    @HttpCode(200)
    @IdInPath()
    @ApiOperation({ summary: 'Undo one edit, by a correction back to the earlier values' })
    @ApiOkResponse({ type: resource.view })
    revert(@Param('entry') entryId: string, @Submitted() submission: Submission) {
      return this.reverts.revert(resource, this.commandTo('correct'), entryId, submission);
    }

    @RouteIfCommand('correct', Post(':id/history/:entry/revert/preview'))
    @HttpCode(200)
    @IdInPath()
    @ApiOperation({ summary: 'What undoing one edit would say and move' })
    @ApiOkResponse({ type: CommandPreview })
    previewRevert(@Param('entry') entryId: string, @Submitted() submission: Submission) {
      const command = this.commandTo('correct');
      return this.reverts.revert(resource, command, entryId, submission, 'preview');
    }

    @RouteIfCommand('softDelete', Get(':id/deletion-preview'))
    @IdInPath()
    @ApiOperation({ summary: 'What deleting it would take along' })
    @ApiOkResponse({ type: [Taken] })
    async previewDeletion(
      @Param('id') key: string,
      @SignedIn() by: Caller,
      @RequestSignal() signal: AbortSignal,
    ) {
      const id = await this.api.liveId(resource, key, by);
      return this.previews.ofDeletion(resource.type, id, by.role, signal);
    }

    @RouteIfCommand('restore', Get(':id/restore-preview'))
    @IdInPath()
    @ApiOperation({ summary: 'What restoring it would bring back, or what is in the way' })
    @ApiOkResponse({ type: RestorePreview })
    async previewRestore(
      @Param('id') key: string,
      @SignedIn() by: Caller,
      @RequestSignal() signal: AbortSignal,
    ) {
      const id = await this.api.visibleId(resource, key, by, true);
      return this.previews.ofRestore(resource.type, id, signal);
    }

    @RouteFor('create', 201, Post())
    create(@Submitted() submission: Submission) {
      return this.submit('create', submission);
    }

    @RouteFor('correct', 200, Put(':id'), IdInPath())
    correct(@Submitted() submission: Submission) {
      return this.submit('correct', submission);
    }

    @RouteFor('softDelete', 200, Delete(':id'), IdInPath())
    softDelete(@Submitted() submission: Submission) {
      return this.submit('softDelete', submission);
    }

    @RouteFor('restore', 200, Post(':id/restore'), IdInPath())
    restore(@Submitted() submission: Submission) {
      return this.submit('restore', submission);
    }

    private submit(action: keyof ResourceCommands, submission: Submission) {
      return this.api.submit(resource, this.commandTo(action), submission);
    }

    private commandTo(action: keyof ResourceCommands) {
      const command = commands[action];
      if (!command) throw new Error(`${resource.name} has no command to ${action}`);
      return command;
    }
  }
  return StandardRoutes;
}
