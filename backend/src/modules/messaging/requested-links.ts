import { setTimeout as sleep } from 'node:timers/promises';
import { applyDecorators, Body, Controller, HttpCode, Ip, Post } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiProperty, ApiTags } from '@nestjs/swagger';
import { sql } from 'kysely';
import { Access, RateLimiter } from '#platform/auth';
import { action, type Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Dispatcher, Requires, SYSTEM } from '#platform/eventing';
import { Email, idsOf, parseInput } from '#platform/records';
import { Mailer } from './delivery/mailer.js';
import { queueAbout } from './sending/queue.js';

/* Links that anybody can ask for. The answer never says whether the address is known. */

const PER_EMAIL = { name: 'links for an email', perHour: 5 };
const PER_CALLER = { name: 'links from an address', perHour: 30 };

/** Longer than queueing a message takes, so that the time of the answer gives nothing away either. */
const ANSWER_AFTER_MS = 400;

const SOURCES = {
  portal_link: sql`contacts where resource = 'tenants' and lower(personal_email)`,
  password_reset: sql`staff where lower(email)`,
};

class LinkRequest {
  @Email('Email', { required: true }) email!: string;
}

class LinkRequestAnswer {
  @ApiProperty() message!: string;
}

@Requires('signed_in')
class RequestLink extends LinkRequest {
  kind!: keyof typeof SOURCES;
}

const requestLink = action(RequestLink, async (work, { kind, email }) => {
  const { rows } = await sql<{ id: string }>`
    select id from ${SOURCES[kind]} = lower(${email}) and system_deleted_at is null
    order by number desc limit 5`.execute(work.db);
  return queueAbout(work, kind, idsOf(rows));
});

const LinkRequestRoute = (path: string, tag: string, summary: string) =>
  applyDecorators(
    Post(`${tag}/${path}`),
    HttpCode(200),
    Access('public'),
    ApiTags(tag),
    ApiOperation({ summary }),
    ApiBody({ type: LinkRequest }),
    ApiOkResponse({ type: LinkRequestAnswer }),
  );

@Controller()
class LinkRequestController {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly limiter: RateLimiter,
    private readonly mailer: Mailer,
  ) {}

  @LinkRequestRoute('link-requests', 'portal', 'Email a tenant a link to the portal')
  portalLink(@Body() body: unknown, @Ip() address: string) {
    return this.request('portal_link', body, address, 'Please ask us for a link');
  }

  @LinkRequestRoute(
    'forgot-password',
    'auth',
    'Email a member of staff a link with which to choose a password',
  )
  forgotPassword(@Body() body: unknown, @Ip() address: string) {
    return this.request(
      'password_reset',
      body,
      address,
      'Ask an administrator to reset your password',
    );
  }

  private async request(
    kind: RequestLink['kind'],
    body: unknown,
    address: string,
    advice: string,
  ): Promise<LinkRequestAnswer> {
    const { email } = parseInput(LinkRequest, body);
    await this.limiter.count(PER_CALLER, address);
    await this.limiter.count(PER_EMAIL, `${kind} ${email.toLowerCase()}`);
    if (!this.mailer.isSetUp) throw new Conflict(`Email is not set up here. ${advice}`);

    await Promise.all([
      this.dispatcher.dispatch(RequestLink, { email }, SYSTEM, { kind }),
      sleep(ANSWER_AFTER_MS),
    ]);
    return { message: 'If we have that address, a link is on its way to it.' };
  }
}

export const requestedLinksFeature: Feature = {
  controllers: [LinkRequestController],
  providers: [requestLink.handler],
};
