import { CHARGE_FREQUENCIES } from '#common/billing';
import type { Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { defineRecord, type RowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Money,
  Reference,
  storedValues,
  Text,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { tenancyRecord } from '#modules/leasing';
import { PropertyReference } from '#modules/portfolio';
import { billRecord } from './bill.js';
import type { InvoiceLine } from './invoice.js';

export class ChargeFields {
  @Reference('Tenancy', tenancyRecord, { parent: true, required: 'Must select a tenancy' })
  tenancy_id!: string;

  @Text('Description', { required: true, description: 'As the invoice words it' })
  description!: string;

  @Money('Amount', {
    required: true,
    min: -9_999_999.99,
    description: 'In SGD. A negative amount is a discount',
  })
  amount!: Cents;

  @Choice('Frequency', CHARGE_FREQUENCIES, { required: true })
  frequency!: OneOf<typeof CHARGE_FREQUENCIES>;

  @CalendarDay('Start date', { required: true }) start_date!: Day;

  @CalendarDay('End date', {
    description: 'Without one, a monthly charge carries over to renewals',
  })
  end_date?: Day | null;

  @PropertyReference({ copiedFrom: 'tenancy_id' }) property_id!: string;

  @Reference('Bill', billRecord, { readOnly: true, description: 'The utilities that it recharges' })
  bill_id?: string | null;

  /** With `bill_id`: what its invoice line shows of the bill. */
  recharge?: Pick<InvoiceLine, 'period_start' | 'period_end' | 'working'> | null;
}

export type Charge = ChargeFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    charges: RowOf<ChargeFields>;
  }
}

/** `$80.00 a month` */
export const describeRate = ({ amount, frequency }: ChargeFields) =>
  `${formatCents(Math.abs(amount))} ${frequency === 'monthly' ? 'a month' : 'once'}`;

/** An extra or a discount that goes on rent invoices. It posts nothing by itself. */
export const chargeRecord = defineRecord({
  name: 'charge',
  table: 'charges',
  displayPrefix: 'CHG',
  fields: ChargeFields,
  deletable: true,
  row: (charge) => ({ ...storedValues(ChargeFields, charge), recharge: charge.recharge ?? null }),
  label: ({ description }) => description,
  wording: { preposition: 'for' },
});
