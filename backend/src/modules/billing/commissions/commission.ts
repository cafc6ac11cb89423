import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { defineRecord, type RowOf } from '#platform/define';
import { CalendarDay, displayIdOf, Money, Reference, Text } from '#platform/records';
import { tenancyRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { PropertyReference } from '#modules/portfolio';
import { enterBill } from '../payables/bills.js';
import { billRecord } from '../records/bill.js';
import { describeAmountAndDate, documentDates } from '../records/posting.js';
import { TenancyReference } from '../shared/commands.js';

export class CommissionFields {
  @Reference('Agent', contactRecord, { resource: 'agents', required: 'Must select an agent' })
  agent_id!: string;

  @CalendarDay('Date', { required: true, description: 'It counts in this month' }) date!: Day;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
  @Text('Description') description?: string | null;
  @TenancyReference({ parent: true }) tenancy_id!: string;
  @PropertyReference({ copiedFrom: 'tenancy_id' }) property_id!: string;
  @Reference('Bill', billRecord, { readOnly: true }) bill_id?: string | null;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    commissions: RowOf<CommissionFields>;
  }
}

/** An agent's fee for a tenancy. Approving the commission enters a bill, which posts the cost. */
export const commissionRecord = defineRecord({
  name: 'commission',
  table: 'commissions',
  displayPrefix: 'COM',
  fields: CommissionFields,
  deletable: true,
  label: describeAmountAndDate,
  wording: { byDisplayId: true, preposition: 'for' },
  searchable: ({ description }) => [description],
  workflow: {
    initial: 'pending',
    lockedIn: ['approved'],
    refusal: (commission) => `${displayIdOf(commission)} has been approved. Void its bill first`,
    transitions: {
      reopen: { from: ['approved'], to: 'pending', event: 'CommissionReopened', internal: true },
      approve: {
        permission: 'post',
        from: ['pending'],
        to: 'approved',
        event: 'CommissionApproved',
        async decide(work, { state }) {
          const tenancy = await work.load(tenancyRecord, { id: state.tenancy_id });
          const bill = await enterBill(work, {
            ...documentDates(state.date),
            property_id: state.property_id,
            tenancy_id: tenancy.id,
            payee_id: state.agent_id,
            category: 'commission',
            description: state.description ?? `Commission on Tenancy ${displayIdOf(tenancy)}`,
            amount: state.amount,
          });
          return { bill_id: bill.id };
        },
      },
    },
  },
});
