import { defineActions, type Feature } from '#platform/define';
import { tenancies } from '../tenancies/index.js';
import { changeRoom, endTenancy, giveNotice, renewTenancy } from './commands.js';
import { tenancyDeletionRule } from './reinstatement.js';
import { cancelTenancy, undoTenancyStep } from './undo.js';

/** The steps that continue or end a tenancy, and undoing them. */
export const tenancyLifecycle: Feature = {
  ...defineActions(tenancies, 'TenancyLifeController', {
    renew: { ...renewTenancy, status: 201 },
    changeRoom: { ...changeRoom, status: 201 },
    giveNotice: { ...giveNotice, path: 'notice' },
    end: endTenancy,
    cancel: { ...cancelTenancy, preview: true },
    undo: { ...undoTenancyStep, preview: true },
  }),
  deletionRules: [tenancyDeletionRule],
};
