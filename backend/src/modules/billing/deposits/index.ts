import { PreviewRoute, RecordsApi, Submitted, type Submission } from '#platform/api';
import { defineActions, ResourceRoutes, type Feature } from '#platform/define';
import { tenancies } from '#modules/leasing';
import { ChangeDeposit, changeDepositAction } from './change-deposit.js';

/** Written by hand because its published operation id names another controller than the action's. */
@ResourceRoutes('tenancies')
class TenancyAdjustmentController {
  constructor(private readonly api: RecordsApi) {}

  @PreviewRoute('change-deposit', ChangeDeposit)
  previewChangeDeposit(@Submitted() submission: Submission) {
    return this.api.preview(tenancies, ChangeDeposit, submission);
  }
}

export const depositFeatures: Feature[] = [
  defineActions(tenancies, 'TenancyAccountController', { changeDeposit: changeDepositAction }),
  {
    commandWording: [{ command: ChangeDeposit, mainEvent: 'TenancyDepositUpdated' }],
    controllers: [TenancyAdjustmentController],
  },
];
