import { HttpCode, Ip, Post, Put } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { ApiBody, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { Accepts, Submitted, type Submission } from '#platform/api';
import {
  Access,
  Credentials,
  ExistingPassword,
  hashPassword,
  Sessions,
  SignedIn,
  User,
  type Caller,
} from '#platform/auth';
import { action, RecordCommand, ResourceRoutes, type Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import {
  Dispatcher,
  Requires,
  Writer,
  type CommandResult,
  type Targeted,
} from '#platform/eventing';
import { Password, PickFields } from '#platform/records';
import { Database } from '#platform/storage';
import { StaffFields, staffRecord } from './staff.js';

/* Every role may send these commands, so their target always comes from the session. */

@Requires('signed_in')
class ChangeOwnName extends PickFields(StaffFields, ['name']) implements Targeted {
  id!: string;
}

export const changeOwnName = action(ChangeOwnName, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  const { name } = command;

  if (name !== state.name) {
    work.record(staffRecord, id, [{ type: 'StaffRenamed', data: { name } }]);
  }
  return id;
});

@Requires('signed_in')
class ChangeOwnPassword extends RecordCommand {
  caller!: Caller;
  /** The caller's IP address, for the sign-in rate limit. */
  address!: string;
  @ExistingPassword('Current password', { required: true }) current_password!: string;
  @Password('New password') password!: string;
}

@CommandHandler(ChangeOwnPassword)
class ChangeOwnPasswordHandler {
  constructor(
    private readonly writer: Writer,
    private readonly credentials: Credentials,
    private readonly sessions: Sessions,
  ) {}

  async execute(command: ChangeOwnPassword): Promise<CommandResult> {
    const { caller, address, current_password, password } = command;
    const account = await this.credentials.confirm(caller, current_password, address);

    const data = { password_hash: await hashPassword(password) };
    await this.sessions.carryOver(caller.sessionId, account.password_hash, data.password_hash);

    return this.writer.commit(command, async (work) => {
      const { id, state } = await work.load(staffRecord, command);
      if (state.password_hash !== account.password_hash) {
        throw new Conflict('Your password has just been changed somewhere else');
      }
      return work.record(staffRecord, id, [{ type: 'StaffPasswordChanged', data }]).id;
    });
  }
}

@ResourceRoutes('auth')
class OwnAccountController {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly db: Database,
  ) {}

  @Put('user')
  @Accepts(ChangeOwnName)
  @ApiOkResponse({ type: User })
  async rename(@Submitted() { body, context }: Submission, @SignedIn() { id }: Caller) {
    await this.dispatcher.dispatch(ChangeOwnName, body, context, { id });

    return this.db
      .selectFrom('staff')
      .select(['id', 'email', 'name', 'role'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
  }

  /** Takes no idempotency key: the request hash omits passwords, so all requests would be equal. */
  @Post('password')
  @HttpCode(200)
  @Access('signed_in')
  @ApiOperation({ summary: "Change one's own password, and end every session but this one" })
  @ApiBody({ type: ChangeOwnPassword })
  async changePassword(
    @Submitted() { body, context }: Submission,
    @SignedIn() caller: Caller,
    @Ip() address: string,
  ): Promise<object> {
    const target = { id: caller.id, caller, address };
    await this.dispatcher.dispatch(ChangeOwnPassword, body, { actor: context.actor }, target);
    return {};
  }
}

export const ownAccountFeature: Feature = {
  commandWording: [
    { command: ChangeOwnName, predicate: 'changed their own name' },
    { command: ChangeOwnPassword, predicate: 'changed their own password' },
  ],
  controllers: [OwnAccountController],
  providers: [changeOwnName.handler, ChangeOwnPasswordHandler],
};
