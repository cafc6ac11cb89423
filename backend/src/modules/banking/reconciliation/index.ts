import { APP_INTERCEPTOR } from '@nestjs/core';
import type { Feature } from '#platform/define';
import { bankAccountRecord } from '#modules/journal';
import {
  AdoptBankAccounts,
  adoptBatch,
  adoptBeforeClosing,
  AdoptionInterceptor,
} from './adoption.js';

export const reconciliationFeatures: Feature[] = [
  {
    records: [bankAccountRecord],
    changeHandlers: [adoptBeforeClosing],
    commandWording: [
      { command: AdoptBankAccounts, predicate: 'set up the bank accounts of earlier statements' },
    ],
    providers: [adoptBatch.handler, { provide: APP_INTERCEPTOR, useClass: AdoptionInterceptor }],
  },
];
