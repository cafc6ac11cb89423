import { roomRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { propertyRecord } from '#modules/portfolio';
import { recordTable } from '../src/migrations/record-table.js';
import { defineRecord, defineResource } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { Choice, NestedList, Money, Reference, Status, Text } from '#platform/records';

/* A made-up record type that uses every default of `defineRecord` and `defineResource`. */

class KeyLine {
  @Money('Deposit') deposit;
}

class KeyLoanFields {
  @Text('Purpose', { required: true }) purpose;
  @Text('Lock code', { masked: true }) lock_code;
  @Reference('Property', propertyRecord, { parent: true }) property_id;
  @Reference('Vendor', contactRecord, { resource: 'vendors', required: true }) vendor_id;
  @Reference('Witness', contactRecord) witness_id;
  @Reference('Room', roomRecord, { required: true }) room_id;
  @NestedList('Keys', KeyLine) keys;
  @Choice('Priority', ['normal', 'urgent'], { default: 'normal' }) priority;
  @Status(['requested', 'on_loan', 'returned', 'lost']) status;
  @Money('Fine', { readOnly: true }) fine;
}

export const keyLoanRecord = defineRecord({
  name: 'key-loan',
  table: 'key_loans',
  displayPrefix: 'KL',
  fields: KeyLoanFields,
  deletable: true,
  label: (loan) => loan.purpose,
  workflow: {
    initial: 'requested',
    lockedIn: ['lost'],
    transitions: {
      handOut: { from: ['requested', 'returned'], to: 'on_loan', event: 'KeyLoanHandedOut' },
      return: {
        from: ['on_loan'],
        to: 'returned',
        event: 'KeyLoanReturned',
        input: { priority: 'optional' },
      },
      writeOff: {
        from: ['on_loan'],
        to: 'lost',
        event: 'KeyLoanWrittenOff',
        input: { fine: 'required' },
        permission: 'administer',
      },
    },
  },
});

export const keyLoans = defineResource(keyLoanRecord, {
  validate(_, { state }) {
    if (state.witness_id === state.vendor_id)
      throw new InvalidInput({ witness_id: 'Not themselves' });
  },
});

export const KEY_LOANS_TABLE = recordTable(
  'key_loans',
  `purpose text not null, lock_code text, property_id uuid not null, vendor_id uuid not null,
   witness_id uuid, room_id uuid not null, keys jsonb, priority text not null,
   status text not null, fine numeric(12, 2)`,
);
