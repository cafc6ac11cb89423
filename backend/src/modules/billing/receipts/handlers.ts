import { isDeepStrictEqual } from 'node:util';
import { CommandHandler } from '@nestjs/cqrs';
import { Decider, type Work } from '../../../platform/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import { loadAccount } from '../accounts/account.js';
import { rebalance } from '../accounts/rebalance.js';
import { checkNotVoid, reversalToday } from '../postings/posting.js';
import { AllocateReceipt, RecordReceipt, VoidReceipt } from './commands.js';
import { allocationsFor, recordReceipt, reverseReceipt } from './decisions.js';
import { receiptRecord } from './projection.js';

@CommandHandler(RecordReceipt)
export class RecordReceiptHandler extends Decider<RecordReceipt> {
  protected async decide(command: RecordReceipt, work: Work): Promise<string> {
    const tenancy = await work.referenced(tenancyRecord, 'tenancy_id', command.tenancy_id);
    if (command.date > work.today) work.warn('This receipt is dated after today');

    return recordReceipt(work, tenancy, command, command.allocations ?? []);
  }
}

@CommandHandler(AllocateReceipt)
export class AllocateReceiptHandler extends Decider<AllocateReceipt> {
  protected async decide(command: AllocateReceipt, work: Work): Promise<string> {
    const receipt = await work.load(receiptRecord, command);
    const { id, state } = receipt;
    checkNotVoid(receipt);

    const account = await loadAccount(work, state.tenancy_id);
    const allocations = allocationsFor(account, { ...state, id }, command.allocations ?? []);
    if (isDeepStrictEqual(allocations, state.allocations)) return id;

    work.record(receiptRecord, id, [{ type: 'ReceiptAllocated', data: { allocations } }]);
    await rebalance(work, state.tenancy_id);
    return id;
  }
}

@CommandHandler(VoidReceipt)
export class VoidReceiptHandler extends Decider<VoidReceipt> {
  protected async decide(command: VoidReceipt, work: Work): Promise<string> {
    const receipt = await work.load(receiptRecord, command);
    await reverseReceipt(work, receipt, reversalToday(work, command.reason));
    return command.id;
  }
}
