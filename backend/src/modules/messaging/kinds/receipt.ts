import { sql } from 'kysely';
import { formatDay, type Day } from '#common/calendar';
import { formatDollars } from '#common/money';
import { receiptPdf, receiptRecord } from '#modules/billing';
import { accountBalance } from '#modules/leasing';
import {
  ACCOUNT_COLUMNS,
  accountDetail,
  draftFor,
  PLACE_FIELD,
  PORTAL_LINK,
  type AccountRow,
} from './accounts.js';
import type { SendableComposer } from './composer.js';

interface ReceiptRow extends AccountRow {
  date: Day;
  amount: number;
  balance: number;
  is_void: boolean;
}

export const receipt: SendableComposer = {
  label: 'Receipt',
  about: receiptRecord,
  permission: 'post',
  once: 'ever',
  subject: 'Receipt {{ receipt.number }} for {{ place }}',
  body: 'Hi {{ recipient.name }},\n\nThank you. We have received your payment for {{ place }}.',
  fields: { ...PLACE_FIELD, 'receipt.number': 'RCT-000001', 'receipt.amount': '$1,200.00' },
  link: PORTAL_LINK,
  attachment: ({ db }, id) => receiptPdf(db, id),

  async draft({ db }, ids) {
    const { rows } = await sql<ReceiptRow>`
      select receipts.id as entity_id, receipts.display_id as reference, ${ACCOUNT_COLUMNS},
        date, amount, voided_on is not null as is_void, ${accountBalance()} as balance
      from receipts join tenancies on tenancies.id = receipts.tenancy_id
      where receipts.id = any(${ids}) order by receipts.number`.execute(db);

    return rows.map((row) =>
      draftFor(receiptRecord.name, row, {
        amount: row.amount,
        values: { 'receipt.number': row.reference, 'receipt.amount': formatDollars(row.amount) },
        details: [
          ['Received', formatDollars(row.amount)],
          ['Received on', formatDay(row.date)],
          accountDetail(row.balance),
        ],
        obstacle: row.is_void ? 'The receipt is void' : undefined,
      }),
    );
  },
};
