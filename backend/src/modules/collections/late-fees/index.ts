import { Post } from '@nestjs/common';
import { ApiCreatedResponse } from '@nestjs/swagger';
import { Accepts, Submitted, type Submission } from '#platform/api';
import { defineActions, ResourceRoutes, type Feature } from '#platform/define';
import { tenancyTextTables } from '#modules/banking';
import { invoices } from '#modules/billing';
import { ChargeLateFees, chargeLateFeesAction } from './charge.js';
import { lateFees } from './resource.js';
import { LateFeeRun } from './run-view.js';
import { LateFeeRunner } from './runner.js';
import { LateFeeTotalsController } from './totals.js';
import { waiveLateFeeAction, warnOfStandingFee } from './waive.js';

@ResourceRoutes('late-fee-runs')
class LateFeeRunController {
  constructor(private readonly runner: LateFeeRunner) {}

  @Post()
  @Accepts(ChargeLateFees)
  @ApiCreatedResponse({ type: LateFeeRun, description: 'What was charged, or would be' })
  run(@Submitted() { body, context }: Submission) {
    return this.runner.run(body, context);
  }
}

export const lateFeeFeatures: Feature[] = [
  lateFees,
  defineActions(invoices, 'InvoiceLateFeeController', { waiveLateFee: waiveLateFeeAction }),
  {
    controllers: [LateFeeRunController, LateFeeTotalsController],
    providers: [LateFeeRunner, chargeLateFeesAction.handler],
    changeHandlers: [warnOfStandingFee],
    commandWording: [{ command: ChargeLateFees, mainEvent: 'LateFeeCharged' }],
    extensions: [tenancyTextTables.extend('late_fees')],
  },
];
