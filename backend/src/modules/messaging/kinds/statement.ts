import { sql } from 'kysely';
import { formatDay } from '#common/calendar';
import { readSettings } from '#modules/administration';
import { statementPdf } from '#modules/billing';
import { accountBalance, tenancyRecord } from '#modules/leasing';
import {
  ACCOUNT_COLUMNS,
  accountDetail,
  accountsOf,
  draftFor,
  howToPay,
  PLACE_FIELD,
  PORTAL_LINK,
  type AccountRow,
} from './accounts.js';
import type { SendableComposer } from './composer.js';

export const statement: SendableComposer = {
  label: 'Statement',
  about: tenancyRecord,
  permission: 'write',
  once: 'a day',
  subject: 'Your statement for {{ place }}',
  body: 'Hi {{ recipient.name }},\n\nHere is the statement of your account for {{ place }}, as of {{ statement.date }}.',
  fields: { ...PLACE_FIELD, 'statement.date': '20 Mar 2026' },
  link: PORTAL_LINK,
  attachment: ({ db }, id) => statementPdf(db, id),

  async draft({ db, today }, ids) {
    const settings = await readSettings(db);
    const { rows } = await sql<AccountRow & { balance: number }>`
      select entity_id, display_id as reference, ${ACCOUNT_COLUMNS}, ${accountBalance()} as balance
      from ${accountsOf(ids, today)} order by number`.execute(db);

    return rows.map((row) =>
      draftFor(tenancyRecord.name, row, {
        amount: row.balance,
        values: { 'statement.date': formatDay(today) },
        details: [accountDetail(row.balance), ...(row.balance > 0 ? howToPay(settings, row) : [])],
      }),
    );
  },
};
