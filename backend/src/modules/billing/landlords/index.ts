import { sql } from 'kysely';
import { defineActions, type Feature } from '#platform/define';
import { personalRecords } from '#modules/documents';
import { propertyLeases } from '#modules/portfolio';
import { bills } from '../bills/index.js';
import { LandlordDebtsController } from './debts.js';
import { handBackAction } from './hand-back-commands.js';
import { handBacks } from './hand-backs.js';
import { payDepositAction, PayLeaseDeposit } from './lease-bills.js';
import { LeaseDepositController } from './lease-deposit.js';
import { openingDepositHandlers } from './opening-deposit.js';
import { landlordReceipts } from './receipts.js';
import {
  PayStampDuty,
  payStampDutyAction,
  stampDutyDeletionRule,
  stampDutyHandlers,
} from './stamp-duty.js';

/** A lease's money besides its rent: the deposit, stamp duty, and what comes back from the landlord. */
export const landlordFeatures: Feature[] = [
  handBacks,
  landlordReceipts,
  defineActions(propertyLeases, 'LeaseMoneyController', {
    handBack: { ...handBackAction, status: 201, answer: handBacks },
    payDeposit: { ...payDepositAction, status: 201, answer: bills },
    payStampDuty: { ...payStampDutyAction, status: 201, answer: bills },
  }),
  {
    controllers: [LandlordDebtsController, LeaseDepositController],
    changeHandlers: [...openingDepositHandlers, ...stampDutyHandlers],
    deletionRules: [stampDutyDeletionRule],
    extensions: [
      personalRecords.extend(sql`
        select id, landlord_id from hand_backs where landlord_id is not null union all
        select id, landlord_id from landlord_receipts where landlord_id is not null`),
    ],
    commandWording: [
      { command: PayLeaseDeposit, mainEvent: 'BillEntered', action: 'entered a deposit as' },
      { command: PayStampDuty, mainEvent: 'BillEntered', action: 'entered stamp duty as' },
    ],
  },
];
