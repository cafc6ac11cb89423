import { IsString } from 'class-validator';
import { InvalidInput } from '../errors.js';
import { declareField } from '../records/fields/field.js';
import { Choice, Text } from '../records/fields/index.js';
import { parseInput } from '../records/fields/parse.js';

const NO_CREDENTIALS = 'You must provide either an email or phone number and a password';

/** A password to be verified. The rules for a new password do not apply. */
export function ExistingPassword(label: string, options: { required?: boolean } = {}) {
  return declareField({
    ...options,
    label,
    kind: 'secret',
    rules: [IsString({ message: `${label} must be text` })],
    schema: { type: String, format: 'password' },
  });
}

export class TokenRequest {
  @Choice('Grant type', ['password', 'refresh_token'], { required: true })
  grant_type!: 'password' | 'refresh_token';

  @Text('Email', { max: 254 }) email?: string | null;
  @ExistingPassword('Password') password?: string | null;
  @Text('Refresh token') refresh_token?: string | null;

  @Text('Code', {
    description: 'With two-factor sign-in: the code from the app, or a recovery code',
  })
  two_factor_code?: string | null;
}

export type Grant = { email: string; password: string; code?: string } | { refreshToken: string };

export function readGrant(body: unknown): Grant {
  const { grant_type, email, password, refresh_token, two_factor_code } = parseInput(
    TokenRequest,
    body,
  );

  if (grant_type === 'refresh_token') {
    if (!refresh_token) throw new InvalidInput({ refresh_token: 'Refresh token is required' });
    return { refreshToken: refresh_token };
  }

  if (!email) throw new InvalidInput({ email: NO_CREDENTIALS });
  if (!password) throw new InvalidInput({ password: NO_CREDENTIALS });
  return { email, password, code: two_factor_code ?? undefined };
}
