import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../storage/database/connect.js';
import { InvalidInput } from '../errors.js';
import { Accounts, type Account, type Caller } from './accounts.js';
import { codeRefusal, SecondFactor } from './second-factor.js';
import { SignInLimiter } from './sign-in-limiter.js';
import { passwordMatches } from './passwords.js';

@Injectable()
export class Credentials {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly limit: SignInLimiter,
    private readonly secondFactor: SecondFactor,
  ) {}

  private async accountFor(email: string): Promise<Account | undefined> {
    const { rows } = await sql<Account>`
      select * from ${this.accounts.active()} as account where lower(email) = lower(${email})
    `.execute(this.db);
    return rows[0];
  }

  /** The account, if the password is right. Failures count against the email and the address. */
  async check(email: string, password: string, address: string): Promise<Account | undefined> {
    const account = await this.accountFor(email);

    // Several spellings can find one account, and they must not each get their own attempts.
    return this.limit.guard(account?.email ?? email, address, async () =>
      (await passwordMatches(password, account?.password_hash)) ? account : undefined,
    );
  }

  /** For a change that somebody who is signed in confirms with their `current_password`. */
  async confirm({ email }: Caller, password: string, address: string): Promise<Account> {
    const account = await this.check(email, password, address);
    if (!account) throw new InvalidInput({ current_password: 'Current password is not correct' });
    return account;
  }

  /** Call it only after a right password, since its refusals show that two-factor sign-in is on. */
  async checkCode(account: Account, code: string | undefined, address: string): Promise<void> {
    if (!account.has_two_factor) return;
    if (!code) throw codeRefusal('Enter the code from your authenticator app');

    const redeem = async () => (await this.secondFactor.redeem(account, code)) || undefined;
    if (!(await this.limit.guardCode(account, address, redeem))) {
      throw codeRefusal('That code is not correct, or has already been used');
    }
  }
}
