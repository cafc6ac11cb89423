import { Get, Param } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import {
  Access,
  ActionRoute,
  IdInPath,
  ResourceController,
  SignedIn,
  Submitted,
  type Caller,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import { journalMovements } from '../postings/movements.js';
import {
  PreviewRecharge,
  PreviewRechargeHandler,
  RechargeBill,
  RechargeBillHandler,
} from '../utilities/commands.js';
import { CreditBill, EnterBill, VoidBill } from './commands.js';
import { CreditBillHandler, EnterBillHandler, VoidBillHandler } from './handlers.js';
import { billRecord } from './projection.js';
import { billsView } from './reporting.js';
import { bills, BillView, UtilityShareView } from './resource.js';

class BillController extends ResourceController(bills, { create: EnterBill }) {
  @Get(':id/recharge-preview')
  @Access('write')
  @IdInPath()
  @ApiOperation({ summary: 'What recharging it would ask of each tenancy' })
  @ApiOkResponse({ type: [UtilityShareView] })
  async previewRecharge(@Param('id') key: string, @SignedIn() by: Caller) {
    return this.api.queries.execute(
      new PreviewRecharge(await this.api.liveId(bills, key, by.role)),
    );
  }

  @ActionRoute('recharge', RechargeBill, BillView)
  recharge(@Submitted() submission: Submission) {
    return this.api.submit(bills, RechargeBill, submission);
  }

  @ActionRoute('credit', CreditBill, BillView)
  credit(@Submitted() submission: Submission) {
    return this.api.submit(bills, CreditBill, submission);
  }

  @ActionRoute('void', VoidBill, BillView)
  void(@Submitted() submission: Submission) {
    return this.api.submit(bills, VoidBill, submission);
  }
}

export const billsFeature: Feature = {
  records: [billRecord],
  reporting: [billsView],
  controllers: [BillController],
  providers: [
    EnterBillHandler,
    CreditBillHandler,
    VoidBillHandler,
    RechargeBillHandler,
    PreviewRechargeHandler,
    journalMovements,
  ],
};
