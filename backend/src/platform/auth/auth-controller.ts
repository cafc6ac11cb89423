import { Controller, Get, HttpCode, Post, Req, UseGuards } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { AccessTrail } from './access-trail.js';
import { Access, OpenBeforeTwoFactor } from './access.js';
import { User, userOf, type Account, type Caller } from './accounts.js';
import { Credentials } from './credentials.js';
import { PasswordGrantGuard, SignedIn } from './guards.js';
import { Session, Sessions } from './sessions.js';
import { readGrant, TokenRequest } from './token-request.js';

@ApiTags('auth')
@Controller('auth')
export class AuthController {
  constructor(
    private readonly sessions: Sessions,
    private readonly credentials: Credentials,
    private readonly trail: AccessTrail,
  ) {}

  @Post('token')
  @HttpCode(200)
  @Access('public')
  @UseGuards(PasswordGrantGuard)
  @ApiOperation({ summary: 'Sign in, or exchange a refresh token for new tokens' })
  @ApiBody({ type: TokenRequest })
  @ApiOkResponse({ type: Session })
  async token(@Req() request: Request): Promise<Session> {
    const grant = readGrant(request.body);
    if ('refreshToken' in grant) return this.sessions.refresh(grant.refreshToken);

    const account = request.user as Account;
    const address = request.ip ?? '';
    await this.credentials.checkCode(account, grant.code, address);
    await this.trail.signedIn({ id: account.id, address });
    return this.sessions.open(account);
  }

  @Post('logout')
  @HttpCode(200)
  @Access('signed_in')
  @OpenBeforeTwoFactor()
  @ApiOperation({ summary: 'End this session, with all of its tokens' })
  async logout(@SignedIn() caller: Caller): Promise<object> {
    await this.sessions.close(caller.sessionId);
    return {};
  }

  @Get('user')
  @Access('signed_in')
  @ApiOperation({ summary: 'The signed-in user' })
  @ApiOkResponse({ type: User })
  user(@SignedIn() caller: Caller): User {
    return userOf(caller);
  }
}
