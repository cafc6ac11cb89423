import { NotAuthenticated } from '../errors.js';
import type { Account } from './accounts.js';

/** What sign-in needs from the module that keeps the keys of authenticator apps. */
export abstract class SecondFactor {
  /** Uses up a code from the account's app, or one of its recovery codes. False if it is neither. */
  abstract redeem(account: Account, code: string): Promise<boolean>;
}

/** The password was right. The field's name tells a caller to ask for a code. */
export function codeRefusal(message: string): NotAuthenticated {
  return new NotAuthenticated(message, { two_factor_code: message });
}
