import { Post, type Type } from '@nestjs/common';
import { ApiCreatedResponse } from '@nestjs/swagger';
import {
  Accepts,
  ActionRoute,
  ResourceController,
  Secret,
  Submitted,
  type Submission,
} from '../../../platform/index.js';
import { AddStaff } from './commands.js';
import {
  CorrectStaff,
  DeactivateStaff,
  ReactivateStaff,
  RestoreStaff,
  SoftDeleteStaff,
} from './management.js';
import { InviteStaff, ResetStaffPassword } from './password-links.js';
import { staff, StaffView, StaffWithLink } from './resource.js';

export class StaffController extends ResourceController(staff, {
  create: AddStaff,
  correct: CorrectStaff,
  softDelete: SoftDeleteStaff,
  restore: RestoreStaff,
}) {
  @Post('invitations')
  @Accepts(InviteStaff)
  @ApiCreatedResponse({ type: StaffWithLink })
  invite(@Submitted() submission: Submission) {
    return this.submitWithLink(InviteStaff, submission);
  }

  @ActionRoute('reset-password', ResetStaffPassword, StaffWithLink)
  resetPassword(@Submitted() submission: Submission) {
    return this.submitWithLink(ResetStaffPassword, submission);
  }

  @ActionRoute('deactivate', DeactivateStaff, StaffView)
  deactivate(@Submitted() submission: Submission) {
    return this.api.submit(staff, DeactivateStaff, submission);
  }

  @ActionRoute('reactivate', ReactivateStaff, StaffView)
  reactivate(@Submitted() submission: Submission) {
    return this.api.submit(staff, ReactivateStaff, submission);
  }

  private submitWithLink(command: Type<object>, submission: Submission) {
    const newSecret = new Secret();
    // A browser sends what follows the # to no server, and leaves it out of a referrer.
    const link = `/set-password#${newSecret.text}`;

    const supplied = { newSecret };
    return this.api.submitShowingOnce(staff, command, { ...submission, supplied }, { link });
  }
}
