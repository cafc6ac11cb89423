import { aTenancy, homeWithRooms } from './examples.js';

/* Actions and queries for the billing tests. */

const YEAR_2026 = { start_date: '2026-01-01', end_date: '2026-12-31', monthly_rent: 1200 };

/** A lease that the rent runs of these tests never reach. */
const UNBILLED_LEASE = {
  start_date: '2020-01-01',
  end_date: '2040-12-31',
  monthly_rent: 4200,
  bill_from: '2040-01-01',
};

export function booksOf(service) {
  const create = (path, body?) => service.admin.create(path, body);
  const listOf = (resource, tenancy) =>
    service.admin.list(resource, { filter: { tenancy_id: tenancy.id } });
  const newHome = (types = ['CMR'], lease = {}) =>
    homeWithRooms(service.admin, types, { lease: { ...UNBILLED_LEASE, ...lease } });

  return {
    newHome,

    /** Lets a room for 2026 at 1,200, in a home of its own unless one is given. */
    async letRoom(terms = {}, room?) {
      const rented = room ?? (await newHome()).room;
      return create('tenancies', aTenancy(rented, { ...YEAR_2026, ...terms }));
    },

    run: (month) => create('rent-runs', { month }),
    act: (tenancy, action, body?) => create(`tenancies/${tenancy.id}/${action}`, body),
    reread: (tenancy) => service.admin.read(`tenancies/${tenancy.id}`),
    invoicesOf: (tenancy) => listOf('invoices', tenancy),
    receiptsOf: (tenancy) => listOf('receipts', tenancy),
    undo: (resource, record) => create(`${resource}/${record.id}/void`, { reason: 'A mistake' }),

    receive: (tenancy, amount, more = {}) =>
      create('receipts', {
        tenancy_id: tenancy.id,
        date: '2026-01-05',
        amount,
        payment_method: 'PayNow',
        ...more,
      }),

    /** The journal's debits less its credits, by account. Accounts at zero are left out. */
    async accountsOf(property, month?) {
      const lines = await service.db
        .selectFrom('journal')
        .select(({ fn }) => ['account', fn.sum('amount').as('amount')])
        .where('property_id', '=', property.id)
        .$if(month !== undefined, (query) => query.where('month', '=', month))
        .groupBy('account')
        .execute();
      return Object.fromEntries(
        lines.filter((line) => line.amount !== 0).map((line) => [line.account, line.amount]),
      );
    },
  };
}

export const column = (rows, name) => rows.map((row) => row[name]);
