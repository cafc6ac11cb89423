import { Body, HttpCode, Injectable, Post } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { Access, hashOfSecret, LinkTokens, SignInLimiter, User, type Secret } from '#platform/auth';
import { action, RecordCommand, ResourceRoutes, type Feature } from '#platform/define';
import { Conflict, NotFound } from '#platform/errors';
import { Dispatcher, Requires, type UnitOfWork } from '#platform/eventing';
import {
  describeRecord,
  givenValues,
  parseInput,
  Password,
  Text,
  type LoadedRecord,
} from '#platform/records';
import { Database, type Db } from '#platform/storage';
import { hashingHandler, setPassword } from './commands.js';
import { checkAnAdministratorRemains, checkEmailIsFree } from './rules.js';
import { StaffFields, staffRecord, type PasswordLink, type StaffMember } from './staff.js';
import { StaffWithLink } from './views.js';

const LINK_LIFETIME_MS = 72 * 60 * 60 * 1000;

class LinkToken {
  @Text('Token', { required: true, description: 'What follows the # in the link' }) token!: string;
}

function linkFor({ hash }: Secret, { stamp }: UnitOfWork): PasswordLink {
  return { hash, expires_at: new Date(Date.parse(stamp.at) + LINK_LIFETIME_MS).toISOString() };
}

/** A browser never sends a URL's fragment to a server, not even in a referrer. */
const pathFor = (token: string) => `/set-password#${token}`;

const selectHolders = (db: Db) =>
  db
    .selectFrom('staff')
    .select(['id', 'email', 'name', 'role', 'password_hash', 'link_hash'])
    .where('status', '!=', 'deactivated')
    .where('system_deleted_at', 'is', null);

/** An emailed link ends with a new password, a new link from an administrator, or a new address. */
const termsOf = (email: string, passwordHash?: string | null, linkHash?: string | null) => [
  'password',
  email,
  passwordHash,
  linkHash,
];

/** The link that an administrator is shown is stored as a hash, and an emailed one is signed. */
@Injectable()
export class PasswordLinks {
  constructor(private readonly tokens: LinkTokens) {}

  forEmail({ id, state }: LoadedRecord<StaffMember>, expiresAt: number): string {
    const terms = termsOf(state.email, state.password_hash, state.link?.hash);
    return pathFor(this.tokens.sign(id, expiresAt, terms));
  }

  /** The member of staff whom a link belongs to. Throws if the link has expired or been used. */
  async holderOf(db: Db, token: string): Promise<User> {
    const holder =
      (await this.ofSigned(db, token)) ??
      (await selectHolders(db)
        .where('link_hash', '=', hashOfSecret(token))
        .where('link_expires_at', '>', new Date().toISOString())
        .executeTakeFirst());
    if (!holder) throw new NotFound('This link has expired or has already been used');

    const { id, email, name, role } = holder;
    return { id, email, name, role };
  }

  private async ofSigned(db: Db, token: string) {
    const link = this.tokens.read(token);
    const holder = link && (await selectHolders(db).where('id', '=', link.id).executeTakeFirst());
    const isValid =
      holder && link.isSignedFor(termsOf(holder.email, holder.password_hash, holder.link_hash));
    return isValid ? holder : undefined;
  }
}

const SHOWN_AS_LINK = { view: StaffWithLink, show: (token: string) => ({ link: pathFor(token) }) };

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
  id!: string;
  @Password('Password') password!: string;
}

const choosePasswordHandler = hashingHandler(ChoosePassword, (work, command, hash) =>
  setPassword(work, command, hash),
);

/** The token is sent in the request body, so that it stays out of the logs of any proxy. */
@ResourceRoutes('auth')
class PasswordLinkController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly limiter: SignInLimiter,
    private readonly links: PasswordLinks,
  ) {}

  @Post('password-link')
  @HttpCode(200)
  @Access('public')
  @ApiOperation({ summary: 'Whose one-time link this is. Asking does not use it up' })
  @ApiBody({ type: LinkToken })
  @ApiOkResponse({ type: User })
  holder(@Body() body: unknown): Promise<User> {
    return this.findHolder(this.db, body);
  }

  @Post('set-password')
  @HttpCode(200)
  @Access('public')
  @ApiOperation({ summary: 'Choose a password with a one-time link' })
  @ApiBody({ type: ChoosePassword })
  @ApiOkResponse({ type: User })
  async setPassword(@Body() body: unknown): Promise<User> {
    const holder = await this.holder(body);

    // The link is checked again in the writer's turn, so that concurrent requests use it only once.
    const precondition = async (db: Db) => void (await this.findHolder(db, body));
    await this.dispatcher.dispatch(
      ChoosePassword,
      body,
      { actor: holder, precondition },
      { id: holder.id },
    );
    await this.limiter.clearFailures(holder.email);
    return holder;
  }

  private findHolder(db: Db, body: unknown): Promise<User> {
    return this.links.holderOf(db, parseInput(LinkToken, body).token);
  }
}

export const passwordLinksFeature: Feature = {
  commandWording: [
    { command: ChoosePassword, predicate: 'chose a password through a one-time link' },
  ],
  controllers: [PasswordLinkController],
  providers: [PasswordLinks, choosePasswordHandler],
};
