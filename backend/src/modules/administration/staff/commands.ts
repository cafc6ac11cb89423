import { CommandHandler } from '@nestjs/cqrs';
import {
  givenValues,
  hashPassword,
  Password,
  Requires,
  Writer,
  type Outcome,
  type Targeted,
  type Work,
} from '../../../platform/index.js';
import { staffRecord } from './projection.js';
import { checkEmailIsFree, hasAnyStaff } from './rules.js';
import { StaffFields } from './staff.js';

/* Hashing is slow on purpose, so these handlers do it before they take their turn at the writer. */

@Requires('administer')
export class AddStaff extends StaffFields {
  @Password('Password') password!: string;
}

/** Does nothing if there is an account already, so that processes may start together. */
export class AddFirstAdministrator extends AddStaff {}

/** For the command line, which hands out a password and not a link. */
@Requires('administer')
export class ResetPassword implements Targeted {
  id!: string;
  @Password('Password') password!: string;
}

async function addStaff(work: Work, fields: StaffFields, passwordHash: string): Promise<string> {
  await checkEmailIsFree(work, fields.email);

  const member = await work.create(staffRecord, {
    type: 'StaffAdded',
    data: { ...givenValues(StaffFields, fields), password_hash: passwordHash },
  });
  return member.id;
}

@CommandHandler(AddStaff)
export class AddStaffHandler {
  constructor(private readonly writer: Writer) {}

  async execute(command: AddStaff): Promise<Outcome> {
    const passwordHash = await hashPassword(command.password);
    return this.writer.commit(command, (work) => addStaff(work, command, passwordHash));
  }
}

@CommandHandler(AddFirstAdministrator)
export class AddFirstAdministratorHandler {
  constructor(private readonly writer: Writer) {}

  async execute(command: AddFirstAdministrator): Promise<Outcome> {
    const passwordHash = await hashPassword(command.password);

    return this.writer.commit(command, async (work) =>
      (await hasAnyStaff(work.db)) ? [] : addStaff(work, command, passwordHash),
    );
  }
}

@CommandHandler(ResetPassword)
export class ResetPasswordHandler {
  constructor(private readonly writer: Writer) {}

  async execute(command: ResetPassword): Promise<Outcome> {
    const data = { password_hash: await hashPassword(command.password) };

    return this.writer.commit(command, async (work) => {
      const { id } = await work.load(staffRecord, command);
      return work.record(staffRecord, id, [{ type: 'StaffPasswordChanged', data }]).id;
    });
  }
}
