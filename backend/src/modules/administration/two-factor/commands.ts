import { keepSession, type Caller } from '#platform/auth';
import { action, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { isTwoFactorRequired } from '../settings/two-factor-rule.js';
import { sessionEpochOf, staffRecord, twoFactorResetEvents } from '../staff/staff.js';
import { normaliseCode, redeemAppCode } from './authenticator.js';

/** No field of these comes from a request's body: the sender has checked a password or a token. */
@Requires('signed_in')
class OwnCommand {
  id!: string;
}

class EnableTwoFactor extends OwnCommand {
  caller!: Caller;
  key!: string;
  code!: string;
  recovery_hashes!: string[];
}

/** Also replaces an earlier key, for somebody who has a new phone. */
export const enable = action(EnableTwoFactor, async (work, command) => {
  const { caller, key, code, recovery_hashes } = command;
  const { id } = await work.load(staffRecord, command);

  if (!(await redeemAppCode(work.db, key, normaliseCode(code)))) {
    throw new InvalidInput({
      code: 'That code is not correct. Enter the one that the app shows now',
    });
  }

  const data = { key, recovery_hashes };
  const { state } = work.record(staffRecord, id, [{ type: 'StaffTwoFactorEnabled', data }]);
  await keepSession(work.db, caller.sessionId, sessionEpochOf(state));
  return id;
});

class DisableTwoFactor extends OwnCommand {}

export const disable = action(DisableTwoFactor, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  if (!state.twoFactor) return id;
  if (await isTwoFactorRequired(work.db)) {
    throw new Conflict('Two-factor sign-in is required of everybody, so it cannot be turned off');
  }

  return work.record(staffRecord, id, [{ type: 'StaffTwoFactorDisabled', data: {} }]).id;
});

class ReplaceRecoveryCodes extends OwnCommand {
  recovery_hashes!: string[];
}

export const replaceRecoveryCodes = action(ReplaceRecoveryCodes, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  if (!state.twoFactor) throw new Conflict('Two-factor sign-in is off');

  const data = { recovery_hashes: command.recovery_hashes };
  return work.record(staffRecord, id, [{ type: 'StaffRecoveryCodesReplaced', data }]).id;
});

class UseRecoveryCode extends OwnCommand {
  hash!: string;
}

/** Returns no id if the code is not left. The writer decides, so two requests cannot both use it. */
export const useRecoveryCode = action(UseRecoveryCode, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  const { hash } = command;
  if (!state.twoFactor?.recovery_hashes.includes(hash)) return [];

  return work.record(staffRecord, id, [{ type: 'StaffRecoveryCodeUsed', data: { hash } }]).id;
});

@Requires('administer')
class ResetStaffTwoFactor extends RecordCommand {}

export const resetTwoFactor = action(ResetStaffTwoFactor, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  if (id === work.stamp.by) {
    throw new Conflict('Change your own two-factor sign-in in User Settings, with your password');
  }

  work.record(staffRecord, id, twoFactorResetEvents(state));
  return id;
});
