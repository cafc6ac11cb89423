import { Injectable } from '@nestjs/common';
import { generatePassword, SignInLimiter } from '#platform/auth';
import { InvalidInput, SetupError } from '#platform/errors';
import { Dispatcher, SYSTEM } from '#platform/eventing';
import { Database } from '#platform/storage';
import { AddFirstAdministrator, ResetPassword } from './commands.js';
import { findByEmail, hasAnyStaff } from './rules.js';

export interface FirstAdministrator {
  email: string;
  /** Present only for a generated password, which has to be shown. */
  password?: string;
}

function throwAsSetupError(error: unknown): never {
  if (!(error instanceof InvalidInput)) throw error;

  const { email, password } = error.errors ?? {};
  if (email) throw new SetupError('ADMIN_EMAIL must be an email address.');
  throw new SetupError(`ADMIN_PASSWORD cannot be used: ${password?.toLowerCase()}.`);
}

/** Lets the server's operator gain access when nobody can sign in. */
@Injectable()
export class AccessRecovery {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly limiter: SignInLimiter,
  ) {}

  /** Creates the first administrator. Returns undefined if an account already exists. */
  async ensureAdministrator(
    email = 'admin@example.com',
    chosenPassword?: string,
    context = SYSTEM,
  ): Promise<FirstAdministrator | undefined> {
    if (await hasAnyStaff(this.db)) return;

    const password = chosenPassword ?? generatePassword();
    const input = { email, password, name: 'Administrator', role: 'admin' };
    const { ids } = await this.dispatcher
      .dispatch(AddFirstAdministrator, input, context)
      .catch(throwAsSetupError);

    if (ids.length === 0) return;
    return chosenPassword === undefined ? { email, password } : { email };
  }

  /** The account's sessions end, its two-factor sign-in is turned off, and any lockout is lifted. */
  async resetPassword(email: string): Promise<{ password: string; hadTwoFactor: boolean }> {
    const account = await findByEmail(this.db, email);
    if (!account) throw new SetupError(`No member of staff has the email ${email}.`);
    if (account.status === 'deactivated') {
      throw new SetupError(`${email} is deactivated. An administrator must reactivate them first.`);
    }

    const password = generatePassword();
    await this.dispatcher.dispatch(ResetPassword, { password }, SYSTEM, { id: account.id });
    await this.limiter.clearFailures(account.email);
    return { password, hadTwoFactor: account.has_two_factor };
  }
}
