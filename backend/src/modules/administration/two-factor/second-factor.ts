import { Injectable } from '@nestjs/common';
import { SecondFactor, type Account } from '#platform/auth';
import { Dispatcher, RecordReader } from '#platform/eventing';
import { Database } from '#platform/storage';
import type { StaffMember } from '../staff/staff.js';
import { isAppCode, normaliseCode, redeemAppCode } from './authenticator.js';
import { useRecoveryCode } from './commands.js';
import { hashOfRecoveryCode } from './recovery-codes.js';

@Injectable()
export class StaffSecondFactor extends SecondFactor {
  constructor(
    private readonly db: Database,
    private readonly reader: RecordReader,
    private readonly dispatcher: Dispatcher,
  ) {
    super();
  }

  /** Folds the record, because the key is kept out of the read tables, which are not sealed. */
  async member(id: string): Promise<StaffMember | undefined> {
    const [record] = await this.reader.fold(this.db, [id]);
    return record?.state as StaffMember | undefined;
  }

  async redeem({ id, role }: Account, typed: string): Promise<boolean> {
    const twoFactor = (await this.member(id))?.twoFactor;
    if (!twoFactor) return false;

    const code = normaliseCode(typed);
    if (isAppCode(code)) return redeemAppCode(this.db, twoFactor.key, code);

    // A wrong guess takes no turn at the writer.
    const hash = hashOfRecoveryCode(code);
    if (!twoFactor.recovery_hashes.includes(hash)) return false;

    const context = { actor: { id, role } };
    const used = await this.dispatcher.dispatch(useRecoveryCode.command, {}, context, { id, hash });
    return used.ids.length > 0;
  }
}
