import type { Feature } from '#platform/define';
import { accessesFeature } from './accesses/index.js';
import { apiKeys } from './api-keys/index.js';
import { deletedFeature } from './deleted/index.js';
import { settingsFeature } from './settings/index.js';
import { staff } from './staff/index.js';
import { ownAccountFeature } from './staff/own-account.js';
import { passwordLinksFeature } from './staff/password-links.js';
import { twoFactorFeatures } from './two-factor/index.js';

export { ChangeSettings } from './settings/commands.js';
export { ReadLogo, ReadSettings, readSettings, type SettingsView } from './settings/queries.js';
export { AccessRecovery, type FirstAdministrator } from './staff/access-recovery.js';
export { AssigneeReference, checkAssignee } from './staff/assignee.js';
export { Colleague, colleaguesWho } from './staff/colleagues.js';
export { AddStaff } from './staff/commands.js';
export { PasswordLinks } from './staff/password-links.js';
export { staffRecord, type StaffMember } from './staff/staff.js';

export const administration: Feature[] = [
  ownAccountFeature,
  passwordLinksFeature,
  staff,
  ...twoFactorFeatures,
  apiKeys,
  accessesFeature,
  settingsFeature,
  deletedFeature,
];
