import {
  deletionHandlers,
  PreviewRoute,
  ResourceController,
  Submitted,
  type Feature,
  type Submission,
} from '../../../platform/index.js';
import { CorrectTenancy, LetRoom, RestoreTenancy, SoftDeleteTenancy } from './commands.js';
import { tenancyErasureRule } from './erasure.js';
import { CorrectTenancyHandler, LetRoomHandler } from './handlers.js';
import { TenancyLifeController } from './life/controller.js';
import { lifeHandlers } from './life/handlers.js';
import { tenancyRecord } from './projection.js';
import { tenanciesView, tenancyTenantsView } from './reporting.js';
import { tenancies } from './resource.js';
import { tenancyDeletionRule } from './rules.js';

class TenancyController extends ResourceController(tenancies, {
  create: LetRoom,
  correct: CorrectTenancy,
  softDelete: SoftDeleteTenancy,
  restore: RestoreTenancy,
}) {
  @PreviewRoute('delete', SoftDeleteTenancy)
  previewDelete(@Submitted() submission: Submission) {
    return this.api.preview(tenancies, SoftDeleteTenancy, submission);
  }
}

export const tenanciesFeature: Feature = {
  records: [tenancyRecord],
  reporting: [tenanciesView, tenancyTenantsView],
  deletionRules: [tenancyDeletionRule],
  erasureRules: [tenancyErasureRule],
  controllers: [TenancyController, TenancyLifeController],
  providers: [
    LetRoomHandler,
    CorrectTenancyHandler,
    ...lifeHandlers,
    ...deletionHandlers(tenancyRecord, SoftDeleteTenancy, RestoreTenancy),
  ],
};
