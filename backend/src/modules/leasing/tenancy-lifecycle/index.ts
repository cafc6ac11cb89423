import { defineActions, type Feature } from '#platform/define';
import { tenancies } from '../tenancies/index.js';
import { changeRent, withdrawRentChange } from './change-rent.js';
import { changeRoom, endTenancy, giveNotice, renewTenancy } from './commands.js';
import { tenancyDeletionRule } from './reinstatement.js';
import { setRenewalState } from './renewal-state.js';
import { cancelTenancy, undoTenancyStep } from './undo.js';

/** The steps that change, continue or end a tenancy, and undoing them. */
export const tenancyLifecycle: Feature = {
  ...defineActions(tenancies, 'TenancyLifeController', {
    changeRent: { ...changeRent, preview: true },
    withdrawRentChange: { ...withdrawRentChange, preview: true },
    renewalState: setRenewalState,
    renew: { ...renewTenancy, status: 201, preview: true },
    changeRoom: { ...changeRoom, status: 201, preview: true },
    giveNotice: { ...giveNotice, path: 'notice', preview: true },
    end: { ...endTenancy, preview: true },
    cancel: { ...cancelTenancy, preview: true },
    undo: { ...undoTenancyStep, preview: true },
  }),
  deletionRules: [tenancyDeletionRule],
};
