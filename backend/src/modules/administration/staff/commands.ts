import type { Type } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { hashPassword } from '#platform/auth';
import { RecordCommand } from '#platform/define';
import { Requires, Writer, type UnitOfWork } from '#platform/eventing';
import { givenValues, Password } from '#platform/records';
import { checkEmailIsFree, hasAnyStaff } from './rules.js';
import { StaffFields, staffRecord, twoFactorResetEvents } from './staff.js';

/** Hashing is deliberately slow, so the handler hashes the password before its turn at the writer. */
export function hashingHandler<Command extends { password: string }>(
  command: Type<Command>,
  decide: (work: UnitOfWork, command: Command, passwordHash: string) => Promise<string | string[]>,
): Type {
  @CommandHandler(command)
  class Handler {
    constructor(private readonly writer: Writer) {}

    async execute(given: Command) {
      const passwordHash = await hashPassword(given.password);
      return this.writer.commit(given, (work) => decide(work, given, passwordHash));
    }
  }
  return Handler;
}

export async function setPassword(work: UnitOfWork, member: { id: string }, password_hash: string) {
  const { id } = await work.load(staffRecord, member);
  const data = { password_hash };
  return work.record(staffRecord, id, [{ type: 'StaffPasswordChanged', data }]).id;
}

@Requires('administer')
export class AddStaff extends StaffFields {
  @Password('Password') password!: string;
}

async function addStaff(work: UnitOfWork, fields: StaffFields, password_hash: string) {
  await checkEmailIsFree(work, fields.email);

  const data = { ...givenValues(StaffFields, fields), password_hash };
  return (await work.create(staffRecord, { type: 'StaffAdded', data })).id;
}

export const addStaffHandler = hashingHandler(AddStaff, addStaff);

/** Does nothing if an account already exists, so that several processes can start at once. */
export class AddFirstAdministrator extends AddStaff {}

export const addFirstAdministratorHandler = hashingHandler(
  AddFirstAdministrator,
  async (work, command, hash) =>
    (await hasAnyStaff(work.db)) ? [] : addStaff(work, command, hash),
);

/** For the command line, which prints a new password instead of a link, and resets two-factor sign-in. */
@Requires('administer')
export class ResetPassword extends RecordCommand {
  @Password('Password') password!: string;
}

export const resetPasswordHandler = hashingHandler(ResetPassword, async (work, command, hash) => {
  const { id, state } = await work.load(staffRecord, command);
  await setPassword(work, command, hash);
  return work.record(staffRecord, id, twoFactorResetEvents(state)).id;
});
