import { Body, HttpCode, Post } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { Access, hashOfSecret, SignInLimiter, User, type Secret } from '#platform/auth';
import { action, RecordCommand, ResourceRoutes, type Feature } from '#platform/define';
import { Conflict, NotFound } from '#platform/errors';
import { Dispatcher, Requires, type UnitOfWork } from '#platform/eventing';
import { describeRecord, givenValues, parseInput, Password, Text } from '#platform/records';
import { Database, type Db } from '#platform/storage';
import { hashingHandler, setPassword } from './commands.js';
import { checkAnAdministratorRemains, checkEmailIsFree } from './rules.js';
import { StaffFields, staffRecord, type PasswordLink } from './staff.js';
import { StaffWithLink } from './views.js';

const LINK_LIFETIME_MS = 72 * 60 * 60 * 1000;

class LinkToken {
  @Text('Token', { required: true, description: 'What follows the # in the link' }) token!: string;
}

function linkFor({ hash }: Secret, { stamp }: UnitOfWork): PasswordLink {
  return { hash, expires_at: new Date(Date.parse(stamp.at) + LINK_LIFETIME_MS).toISOString() };
}

/** The member of staff whom a link belongs to. Throws if the link has expired or been used. */
async function findByLinkToken(db: Db, token: string) {
  const holder = await db
    .selectFrom('staff')
    .select(['id', 'email', 'name', 'role'])
    .where('link_hash', '=', hashOfSecret(token))
    .where('link_expires_at', '>', new Date().toISOString())
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();

  if (!holder) throw new NotFound('This link has expired or has already been used');
  return holder;
}

const SHOWN_AS_LINK = {
  view: StaffWithLink,
  // A browser never sends a URL's fragment to a server, not even in a referrer.
  show: (token: string) => ({ link: `/set-password#${token}` }),
};

@Requires('administer')
class InviteStaff extends StaffFields {
  newSecret!: Secret;
}

export const invite = action(
  InviteStaff,
  async (work, command) => {
    await checkEmailIsFree(work, command.email);

    const data = { ...givenValues(StaffFields, command), link: linkFor(command.newSecret, work) };
    return (await work.create(staffRecord, { type: 'StaffInvited', data })).id;
  },
  { path: 'invitations', secret: { ...SHOWN_AS_LINK, creates: true } },
);

@Requires('administer')
class ResetStaffPassword extends RecordCommand {
  newSecret!: Secret;
}

export const resetPassword = action(
  ResetStaffPassword,
  async (work, command) => {
    const member = await work.load(staffRecord, command);
    if (member.state.isDeactivated) {
      throw new Conflict(`${describeRecord(member)} is deactivated. Reactivate them first.`);
    }

    const data = { link: linkFor(command.newSecret, work) };
    const reset = work.record(staffRecord, member.id, [{ type: 'StaffPasswordReset', data }]);
    await checkAnAdministratorRemains(work, reset);
    return member.id;
  },
  { secret: SHOWN_AS_LINK },
);

/** The actor is the member of staff whom the link belongs to. */
@Requires('signed_in')
class ChoosePassword extends LinkToken {
  @Password('Password') password!: string;
}

const choosePasswordHandler = hashingHandler(ChoosePassword, async (work, { token }, hash) =>
  // The link is checked again in the writer's turn, so that concurrent requests use it only once.
  setPassword(work, await findByLinkToken(work.db, token), hash),
);

/** The token is sent in the request body, so that it stays out of the logs of any proxy. */
@ResourceRoutes('auth')
class PasswordLinkController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly limiter: SignInLimiter,
  ) {}

  @Post('password-link')
  @HttpCode(200)
  @Access('public')
  @ApiOperation({ summary: 'Whose one-time link this is. Asking does not use it up' })
  @ApiBody({ type: LinkToken })
  @ApiOkResponse({ type: User })
  holder(@Body() body: unknown): Promise<User> {
    return findByLinkToken(this.db, parseInput(LinkToken, body).token);
  }

  @Post('set-password')
  @HttpCode(200)
  @Access('public')
  @ApiOperation({ summary: 'Choose a password with a one-time link' })
  @ApiBody({ type: ChoosePassword })
  @ApiOkResponse({ type: User })
  async setPassword(@Body() body: unknown): Promise<User> {
    const holder = await this.holder(body);

    await this.dispatcher.dispatch(ChoosePassword, body, { actor: holder });
    await this.limiter.clearFailures(holder.email);
    return holder;
  }
}

export const passwordLinksFeature: Feature = {
  commandWording: [
    { command: ChoosePassword, predicate: 'chose a password through a one-time link' },
  ],
  controllers: [PasswordLinkController],
  providers: [choosePasswordHandler],
};
