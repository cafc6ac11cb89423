import { TOTP } from 'otpauth';

/** What an authenticator app shows, now or some 30-second periods later. */
export function codeFor(key: string, periodsAhead = 0) {
  return new TOTP({ secret: key }).generate({ timestamp: Date.now() + periodsAhead * 30_000 });
}

/** Uses up the current code, so the one with which to sign in is `codeFor(key, 1)`. */
export async function setUpTwoFactor(client, current_password: string) {
  const { key, setup_token } = await client.create('auth/two-factor/setup', { current_password });
  const code = codeFor(key);
  const { recovery_codes } = await client.create('auth/two-factor/enable', { setup_token, code });
  return { key, usedCode: code, recoveryCodes: recovery_codes };
}
