import { HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { Accepts, Submitted, type Submission } from '#platform/api';
import { commandOf, defineActions, ResourceRoutes, type Feature } from '#platform/define';
import { CommandPreview, CommandPreviewer } from '#platform/eventing';
import { bills } from '../bills/index.js';
import { billMayBeDoubled, warnOfRaisedBill } from './duplicates.js';
import { recurringBillOutlastsLease, recurringBillStopped } from './notifications.js';
import { RaiseDueBills, raiseDueBillsAction, RecurringBillScheduler } from './raise.js';
import { RepeatBill, repeatBillAction } from './repeat.js';
import { recurringBills } from './resource.js';
import { raiseOnChange } from './rules.js';

const CreateRecurringBill = commandOf(recurringBills, 'create');

@ResourceRoutes('recurring-bills')
class RecurringBillPreviewController {
  constructor(private readonly previewer: CommandPreviewer) {}

  @Post('preview')
  @HttpCode(200)
  @Accepts(CreateRecurringBill)
  @ApiOkResponse({ type: CommandPreview, description: 'What creating it would say and raise' })
  preview(@Submitted() { body, context }: Submission) {
    return this.previewer.preview(CreateRecurringBill, body, context);
  }
}

export const recurringBillFeatures: Feature[] = [
  recurringBills,
  defineActions(bills, 'BillRepeatController', { repeat: repeatBillAction }),
  {
    controllers: [RecurringBillPreviewController],
    providers: [raiseDueBillsAction.handler],
    jobs: [RecurringBillScheduler],
    changeHandlers: [raiseOnChange, warnOfRaisedBill],
    notifications: [recurringBillStopped, recurringBillOutlastsLease, billMayBeDoubled],
    commandWording: [
      { command: RepeatBill, mainEvent: 'RecurringBillCreated' },
      { command: RaiseDueBills, mainEvent: 'BillEntered' },
    ],
  },
];
