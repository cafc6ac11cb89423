import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  ActionRoute,
  PreviewRoute,
  RecordsApi,
  Submitted,
  type Submission,
} from '../../../../platform/index.js';
import { tenancies, TenancyView } from '../resource.js';
import {
  CancelTenancy,
  ChangeRoom,
  EndTenancy,
  GiveNotice,
  RenewTenancy,
  UndoTenancyStep,
} from './commands.js';

@ApiTags('tenancies')
@Controller('tenancies')
export class TenancyLifeController {
  constructor(private readonly api: RecordsApi) {}

  @ActionRoute('renew', RenewTenancy, TenancyView, 201)
  renew(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, RenewTenancy, submission);
  }

  @ActionRoute('change-room', ChangeRoom, TenancyView, 201)
  changeRoom(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, ChangeRoom, submission);
  }

  @ActionRoute('notice', GiveNotice, TenancyView)
  giveNotice(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, GiveNotice, submission);
  }

  @ActionRoute('end', EndTenancy, TenancyView)
  end(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, EndTenancy, submission);
  }

  @ActionRoute('cancel', CancelTenancy, TenancyView)
  cancel(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, CancelTenancy, submission);
  }

  @PreviewRoute('cancel', CancelTenancy)
  previewCancel(@Submitted() submission: Submission) {
    return this.api.preview(tenancies, CancelTenancy, submission);
  }

  @ActionRoute('undo', UndoTenancyStep, TenancyView)
  undo(@Submitted() submission: Submission) {
    return this.api.submit(tenancies, UndoTenancyStep, submission);
  }

  @PreviewRoute('undo', UndoTenancyStep)
  previewUndo(@Submitted() submission: Submission) {
    return this.api.preview(tenancies, UndoTenancyStep, submission);
  }
}
