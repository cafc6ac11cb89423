import { Controller, Get, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Access } from '../../auth/access.js';
import type { Caller } from '../../auth/accounts.js';
import { SignedIn } from '../../auth/guards.js';
import { LiveStreams } from './live-streams.js';

@ApiTags('live')
@Controller('live')
export class LiveController {
  constructor(private readonly streams: LiveStreams) {}

  @Get()
  @Access('signed_in')
  @ApiOperation({
    summary: 'Follow the position of the last change in the log, as server-sent events',
  })
  @ApiOkResponse({
    description: 'A message at once and after each change, until the session ends',
    content: {
      'text/event-stream': { schema: { type: 'string', example: 'data: {"position":42}' } },
    },
  })
  follow(@SignedIn() caller: Caller, @Res() response: Response): void {
    this.streams.open(caller.sessionId, response);
  }
}
