import { Readable } from 'node:stream';
import { Body, Get, HttpCode, Inject, Ip, Post, Res } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiProduces, ApiProperty } from '@nestjs/swagger';
import type { Response } from 'express';
import { photoTypeOf } from '#common/photos';
import { OptionalText, sendFile } from '#platform/api';
import { Access, hashOfSecret, RateLimiter, TenantSessions } from '#platform/auth';
import { action, SETTINGS, type Feature, type ServiceSettings } from '#platform/define';
import { NotAuthenticated, NotFound } from '#platform/errors';
import { Dispatcher, Requires } from '#platform/eventing';
import { parseInput, Text } from '#platform/records';
import { Database } from '#platform/storage';
import { readSettings } from '#modules/administration';
import { Printer } from '#modules/printing';
import { PortalLinks } from './links.js';
import { portalSignInRecord } from './records.js';
import { PortalRoutes } from './routes.js';
import { PortalSessions } from './sessions.js';

const WRONG_LINKS = { name: 'wrong portal links', perHour: 30 };
const spentLink = () => new NotAuthenticated('This link has expired or has already been used');

class PortalLinkToken {
  @Text('Token', { required: true, description: 'What follows the # in the link' }) token!: string;
}

class PortalSessionToken {
  @Text('Access token', { required: true }) access_token!: string;
}

class PortalSession {
  @ApiProperty() access_token!: string;
  @ApiProperty({ enum: ['bearer'] }) token_type!: 'bearer';
  @ApiProperty({ description: 'Unix time, in seconds' }) expires_at!: number;
}

class PortalOperator {
  @OptionalText() name!: string | null;
  @OptionalText() address!: string | null;
  @OptionalText() logo_url!: string | null;
  @ApiProperty({ description: 'A link can be asked for by email' }) sends_email!: boolean;
  @ApiProperty() is_demo!: boolean;
}

@Requires('signed_in')
class SignInToPortal {
  tenant_id!: string;
  link_hash!: string;
}

const signIn = action(SignInToPortal, async (work, { tenant_id, link_hash }) => {
  const earlier = work.db
    .selectFrom('portal_sign_ins')
    .select('id')
    .where('link_hash', '=', link_hash);
  if (await earlier.executeTakeFirst()) throw spentLink();

  const data = { tenant_id, link_hash };
  return (await work.create(portalSignInRecord, { type: 'TenantSignedIn', data })).id;
});

@PortalRoutes()
class PortalSignInController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly links: PortalLinks,
    private readonly sessions: PortalSessions,
    private readonly limiter: RateLimiter,
    private readonly printer: Printer,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  @Get('operator')
  @Access('public')
  @ApiOperation({ summary: 'Whose portal this is' })
  @ApiOkResponse({ type: PortalOperator })
  async operator(): Promise<PortalOperator> {
    const { operator_name, operator_address, logo_checksum } = await readSettings(this.db);
    return {
      name: operator_name,
      address: operator_address,
      logo_url: logo_checksum && `/api/portal/logo?v=${logo_checksum.slice(0, 8)}`,
      sends_email: Boolean(this.settings.mail),
      is_demo: Boolean(this.settings.isDemo),
    };
  }

  @Get('logo')
  @Access('public')
  @ApiOperation({ summary: "The operator's logo" })
  @ApiProduces('image/png', 'image/jpeg')
  @ApiOkResponse({ schema: { type: 'string', format: 'binary' } })
  async logo(@Res() response: Response) {
    const { logo } = await this.printer.readOperator();
    if (!logo) throw new NotFound('There is no logo');

    const type = photoTypeOf(logo) ?? 'png';
    const file = { name: `logo.${type}`, type, size: logo.length, content: Readable.from(logo) };
    await sendFile(response.set('Cache-Control', 'public, max-age=86400'), file, { inline: true });
  }

  @Post('auth')
  @HttpCode(200)
  @Access('public')
  @ApiOperation({ summary: 'Sign in with a link, which uses it up' })
  @ApiBody({ type: PortalLinkToken })
  @ApiOkResponse({ type: PortalSession })
  async signIn(@Body() body: unknown, @Ip() address: string): Promise<PortalSession> {
    const { token } = parseInput(PortalLinkToken, body);
    const link = await this.links.check(this.db, token);
    if (!link) {
      // Only wrong links count, so that nobody can lock out the flatmates who share their address.
      await this.limiter.count(WRONG_LINKS, address);
      throw spentLink();
    }

    const tenantId = link.tenant.id;
    const used = { tenant_id: tenantId, link_hash: hashOfSecret(token) };
    await this.dispatcher.dispatch(SignInToPortal, {}, { actor: null, tenantId }, used);
    return { ...(await this.sessions.open(tenantId, link.terms)), token_type: 'bearer' };
  }

  /** It is public, so that neither a rate limit nor an ended access keeps anybody signed in. */
  @Post('logout')
  @HttpCode(200)
  @Access('public')
  @ApiOperation({ summary: 'End a session' })
  @ApiBody({ type: PortalSessionToken })
  async logout(@Body() body: unknown): Promise<object> {
    await this.sessions.close(parseInput(PortalSessionToken, body).access_token);
    return {};
  }
}

export const signInFeature: Feature = {
  records: [portalSignInRecord],
  commandWording: [{ command: SignInToPortal, predicate: 'signed in to the portal' }],
  controllers: [PortalSignInController],
  providers: [
    signIn.handler,
    PortalLinks,
    PortalSessions,
    { provide: TenantSessions, useExisting: PortalSessions },
  ],
};
