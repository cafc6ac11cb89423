import { SecondFactor } from '#platform/auth';
import { defineActions, type Feature } from '#platform/define';
import { staff } from '../staff/index.js';
import {
  disable,
  enable,
  replaceRecoveryCodes,
  resetTwoFactor,
  useRecoveryCode,
} from './commands.js';
import { TwoFactorController } from './controller.js';
import { StaffSecondFactor } from './second-factor.js';
import { SetupTokens } from './setup-tokens.js';

const ownAccount: Feature = {
  commandWording: [
    { command: enable.command, predicate: 'set up two-factor sign-in' },
    { command: disable.command, predicate: 'turned off their two-factor sign-in' },
    { command: replaceRecoveryCodes.command, predicate: 'made new recovery codes' },
    { command: useRecoveryCode.command, predicate: 'used a recovery code' },
  ],
  controllers: [TwoFactorController],
  providers: [
    ...[enable, disable, replaceRecoveryCodes, useRecoveryCode].map(({ handler }) => handler),
    SetupTokens,
    StaffSecondFactor,
    { provide: SecondFactor, useExisting: StaffSecondFactor },
  ],
};

export const twoFactorFeatures: Feature[] = [
  ownAccount,
  defineActions(staff, 'StaffTwoFactorController', { resetTwoFactor }),
];
