import { Injectable } from '@nestjs/common';
import {
  AttemptLimit,
  Database,
  Dispatcher,
  generatePassword,
  InvalidInput,
  SetupError,
  SYSTEM,
} from '../../../platform/index.js';
import { AddFirstAdministrator, ResetPassword } from './commands.js';
import { hasAnyStaff, holderOfEmail } from './rules.js';

export interface FirstAdministrator {
  email: string;
  /** Present only when it was generated, and so has to be shown. */
  password?: string;
}

function asSettingError(error: unknown): never {
  if (!(error instanceof InvalidInput)) throw error;

  const { email, password } = error.errors ?? {};
  if (email) throw new SetupError('ADMIN_EMAIL must be an email address.');
  throw new SetupError(`ADMIN_PASSWORD cannot be used: ${password?.toLowerCase()}.`);
}

/** The ways in for whoever runs the product, when nobody can sign in. */
@Injectable()
export class AccessRecovery {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly limit: AttemptLimit,
  ) {}

  /** Returns nothing when there is an account already. */
  async ensureAdministrator(
    email = 'admin@example.com',
    chosenPassword?: string,
    origin = SYSTEM,
  ): Promise<FirstAdministrator | undefined> {
    if (await hasAnyStaff(this.db)) return;

    const password = chosenPassword ?? generatePassword();
    const input = { email, password, name: 'Administrator', role: 'admin' };
    const { ids } = await this.dispatcher
      .dispatch(AddFirstAdministrator, input, origin)
      .catch(asSettingError);

    if (ids.length === 0) return;
    return chosenPassword === undefined ? { email, password } : { email };
  }

  /** Returns the new password. The account's sessions end, and any lock-out with them. */
  async resetPassword(email: string): Promise<string> {
    const account = await holderOfEmail(this.db, email);
    if (!account) throw new SetupError(`No member of staff has the email ${email}.`);
    if (account.status === 'deactivated') {
      throw new SetupError(`${email} is deactivated. An administrator must reactivate them first.`);
    }

    const password = generatePassword();
    await this.dispatcher.dispatch(ResetPassword, { password }, SYSTEM, { id: account.id });
    await this.limit.forgive(account.email);
    return password;
  }
}
