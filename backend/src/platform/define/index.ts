export { defineActions, ResourceRoutes } from './action-routes.js';
export { action } from './action.js';
export { defineRecord, type RowOf, type SealedRowOf } from './define-record.js';
export { commandOf, defineResource } from './define-resource.js';
export { pastDay } from './past-day.js';
export {
  commandClass,
  CorrectionOf,
  deletionActions,
  RecordCommand,
  type Cascade,
  type Derive,
  type Validate,
} from './standard-actions.js';
export {
  loadSubject,
  selectSubject,
  subjectsMatching,
  SubjectType,
  subjectTypeFilter,
  SubjectTypeName,
} from './subject.js';
export { checkNotLocked, checkTransition } from './workflow.js';
export { ExtensionPoint } from '../extension-point.js';
export { SETTINGS, type MailSettings, type ServiceSettings } from '../service-settings.js';
export type { Feature } from '../feature.js';
