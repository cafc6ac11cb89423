import { applyDecorators, Body, HttpCode, Ip, Post, type Type } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { ReadRoute } from '#platform/api';
import { Access, Credentials, OpenBeforeTwoFactor, SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { Forbidden } from '#platform/errors';
import { Dispatcher } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { Database } from '#platform/storage';
import { isTwoFactorRequired } from '../settings/two-factor-rule.js';
import { newKey, uriFor } from './authenticator.js';
import { disable, enable, replaceRecoveryCodes } from './commands.js';
import {
  PasswordCheck,
  RecoveryCodes,
  SetupConfirmation,
  TwoFactorSetup,
  TwoFactorStatus,
} from './messages.js';
import { hashOfRecoveryCode, newRecoveryCodes } from './recovery-codes.js';
import { StaffSecondFactor } from './second-factor.js';
import { SetupTokens } from './setup-tokens.js';

/** Takes no idempotency key, since a repeated request could not be shown the same secrets. */
function Step(path: string, body: Type, answer: Type, summary: string): MethodDecorator {
  return applyDecorators(
    Post(`two-factor/${path}`),
    HttpCode(200),
    Access('signed_in'),
    ApiOperation({ summary }),
    ApiBody({ type: body }),
    ApiOkResponse({ type: answer }),
  );
}

@ResourceRoutes('auth')
export class TwoFactorController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly credentials: Credentials,
    private readonly secondFactor: StaffSecondFactor,
    private readonly setupTokens: SetupTokens,
  ) {}

  @ReadRoute('two-factor', TwoFactorStatus, "One's own two-factor sign-in", 'signed_in')
  @OpenBeforeTwoFactor()
  async status(@SignedIn() caller: Caller): Promise<TwoFactorStatus> {
    // An API key has no email, and does not sign in.
    if (!caller.email) throw new Forbidden();

    const twoFactor = (await this.secondFactor.member(caller.id))?.twoFactor;
    return {
      is_on: twoFactor !== undefined,
      is_required: await isTwoFactorRequired(this.db),
      recovery_codes_left: twoFactor?.recovery_hashes.length ?? 0,
    };
  }

  @Step('setup', PasswordCheck, TwoFactorSetup, 'Get a key for an app. Nothing changes yet')
  @OpenBeforeTwoFactor()
  async setUp(
    @Body() body: unknown,
    @SignedIn() caller: Caller,
    @Ip() address: string,
  ): Promise<TwoFactorSetup> {
    await this.checkPassword(body, caller, address);

    const key = newKey();
    const uri = uriFor(key, caller.email);
    // Loaded late, since few requests need it and it would slow every start.
    const { default: QRCode } = await import('qrcode');
    const image = Buffer.from(await QRCode.toString(uri, { type: 'svg' }));
    const qr_code = `data:image/svg+xml;base64,${image.toString('base64')}`;
    return { key, uri, qr_code, setup_token: this.setupTokens.sign(caller, key) };
  }

  @Step('enable', SetupConfirmation, RecoveryCodes, 'Turn it on, and end every other session')
  @OpenBeforeTwoFactor()
  enable(@Body() body: unknown, @SignedIn() caller: Caller): Promise<RecoveryCodes> {
    const { setup_token, code } = parseInput(SetupConfirmation, body ?? {});
    const key = this.setupTokens.keyIn(caller, setup_token);

    return this.sendWithNewCodes(enable.command, caller, { caller, key, code });
  }

  @Step('recovery-codes', PasswordCheck, RecoveryCodes, 'Replace all the recovery codes')
  async replaceCodes(
    @Body() body: unknown,
    @SignedIn() caller: Caller,
    @Ip() address: string,
  ): Promise<RecoveryCodes> {
    await this.checkPassword(body, caller, address);
    return this.sendWithNewCodes(replaceRecoveryCodes.command, caller);
  }

  @Step('disable', PasswordCheck, TwoFactorStatus, 'Turn it off, unless it is required')
  async disable(
    @Body() body: unknown,
    @SignedIn() caller: Caller,
    @Ip() address: string,
  ): Promise<TwoFactorStatus> {
    await this.checkPassword(body, caller, address);
    await this.send(disable.command, caller);
    return this.status(caller);
  }

  private async checkPassword(body: unknown, caller: Caller, address: string): Promise<void> {
    const { current_password } = parseInput(PasswordCheck, body ?? {});
    await this.credentials.confirm(caller, current_password, address);
  }

  private async send(command: Type<object>, { id, role }: Caller, supplied = {}): Promise<void> {
    await this.dispatcher.dispatch(command, {}, { actor: { id, role } }, { ...supplied, id });
  }

  private async sendWithNewCodes(command: Type<object>, caller: Caller, supplied = {}) {
    const recovery_codes = newRecoveryCodes();
    const recovery_hashes = recovery_codes.map(hashOfRecoveryCode);

    await this.send(command, caller, { ...supplied, recovery_hashes });
    return { recovery_codes };
  }
}
