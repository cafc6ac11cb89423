import { CommandHandler } from '@nestjs/cqrs';
import { Decider, Reference, Requires, type Work } from '../../../platform/index.js';
import { billRecord } from '../bills/projection.js';
import { TransferFields } from '../postings/fields.js';
import { Reasoned, reversalToday } from '../postings/posting.js';
import { recordPayment, reversePayment } from './decisions.js';
import { paymentRecord } from './projection.js';

const NO_BILL = 'Must select a bill';

@Requires('write')
export class RecordPayment extends TransferFields {
  @Reference('Bill', { required: NO_BILL, invalid: NO_BILL }) bill_id!: string;
}

export class VoidPayment extends Reasoned {}

@CommandHandler(RecordPayment)
export class RecordPaymentHandler extends Decider<RecordPayment> {
  protected async decide(command: RecordPayment, work: Work): Promise<string> {
    const bill = await work.referenced(billRecord, 'bill_id', command.bill_id);
    if (command.date > work.today) work.warn('This payment is dated after today');

    return recordPayment(work, bill, command);
  }
}

@CommandHandler(VoidPayment)
export class VoidPaymentHandler extends Decider<VoidPayment> {
  protected async decide(command: VoidPayment, work: Work): Promise<string> {
    const payment = await work.load(paymentRecord, command);
    await reversePayment(work, payment, reversalToday(work, command.reason));
    return command.id;
  }
}
