import {
  deletionHandlers,
  PreviewRoute,
  ResourceController,
  Submitted,
  type Feature,
  type Submission,
  ActionRoute,
} from '../../../platform/index.js';
import {
  AddPropertyLease,
  AddPropertyLeaseHandler,
  CorrectPropertyLease,
  CorrectPropertyLeaseHandler,
  RestorePropertyLease,
  SoftDeletePropertyLease,
} from './commands.js';
import { propertyLeaseRecord } from './projection.js';
import { propertyLeasesView } from './reporting.js';
import { RenewPropertyLease, RenewPropertyLeaseHandler } from './renewal.js';
import { propertyLeases } from './resource.js';
import { propertyLeaseDeletionRule } from './rules.js';
import { uncoveredTenancies } from './uncovered-tenancies.js';

class PropertyLeaseController extends ResourceController(propertyLeases, {
  create: AddPropertyLease,
  correct: CorrectPropertyLease,
  softDelete: SoftDeletePropertyLease,
  restore: RestorePropertyLease,
}) {
  @ActionRoute('renew', RenewPropertyLease, propertyLeases.view, 201)
  renew(@Submitted() submission: Submission) {
    return this.api.submit(propertyLeases, RenewPropertyLease, submission);
  }

  @PreviewRoute('correct', CorrectPropertyLease)
  previewCorrect(@Submitted() submission: Submission) {
    return this.api.preview(propertyLeases, CorrectPropertyLease, submission);
  }

  @PreviewRoute('delete', SoftDeletePropertyLease)
  previewDelete(@Submitted() submission: Submission) {
    return this.api.preview(propertyLeases, SoftDeletePropertyLease, submission);
  }
}

export const propertyLeasesFeature: Feature = {
  records: [propertyLeaseRecord],
  reporting: [propertyLeasesView],
  deletionRules: [propertyLeaseDeletionRule],
  consequences: [uncoveredTenancies],
  controllers: [PropertyLeaseController],
  providers: [
    AddPropertyLeaseHandler,
    CorrectPropertyLeaseHandler,
    RenewPropertyLeaseHandler,
    ...deletionHandlers(propertyLeaseRecord, SoftDeletePropertyLease, RestorePropertyLease),
  ],
};
