import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  ActionRoute,
  PreviewRoute,
  RecordsApi,
  ResourceController,
  Submitted,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import { tenancies } from '../../leasing/index.js';
import { bills, BillView } from '../bills/resource.js';
import { ChangeDeposit } from '../deposits/change-deposit.js';
import {
  EnterOpeningBalance,
  EnterOpeningBalanceHandler,
  VoidAdjustment,
  VoidAdjustmentHandler,
  WriteOffDebt,
  WriteOffDebtHandler,
} from './commands.js';
import { adjustmentRecord } from './projection.js';
import { RefundCredit, RefundCreditHandler } from './refund.js';
import { adjustmentsView } from './reporting.js';
import { adjustments, AdjustmentView } from './resource.js';
import { unpaidRefundWarning } from './unpaid-refunds.js';

class AdjustmentController extends ResourceController(adjustments) {
  @ActionRoute('void', VoidAdjustment, AdjustmentView)
  void(@Submitted() submission: Submission) {
    return this.api.submit(adjustments, VoidAdjustment, submission);
  }
}

@ApiTags('tenancies')
@Controller('tenancies')
class TenancyAdjustmentController {
  constructor(private readonly api: RecordsApi) {}

  @ActionRoute('opening-balance', EnterOpeningBalance, AdjustmentView, 201)
  enterOpeningBalance(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, EnterOpeningBalance, submission, adjustments);
  }

  @ActionRoute('write-off', WriteOffDebt, AdjustmentView, 201)
  writeOff(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, WriteOffDebt, submission, adjustments);
  }

  @ActionRoute('refund', RefundCredit, BillView, 201)
  refund(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, RefundCredit, submission, bills);
  }

  @PreviewRoute('change-deposit', ChangeDeposit)
  previewChangeDeposit(@Submitted() submission: Submission) {
    return this.api.preview(tenancies, ChangeDeposit, submission);
  }
}

export const adjustmentsFeature: Feature = {
  records: [adjustmentRecord],
  reporting: [adjustmentsView],
  consequences: [unpaidRefundWarning],
  controllers: [AdjustmentController, TenancyAdjustmentController],
  providers: [
    EnterOpeningBalanceHandler,
    WriteOffDebtHandler,
    RefundCreditHandler,
    VoidAdjustmentHandler,
  ],
};
