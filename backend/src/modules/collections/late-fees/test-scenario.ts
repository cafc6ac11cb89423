import { aTenancy, homeWithRooms } from '../../../../test/examples.js';

/** Three late months, in a year that nothing else covers: one charged, one waived before and one after. */
export default async function chargeLateFees({ admin }) {
  const period = { start_date: '2018-01-01', end_date: '2018-03-31' };
  const { room } = await homeWithRooms(admin, ['CMR'], {
    lease: { ...period, monthly_rent: 3000 },
  });
  const tenancy = await admin.create('tenancies', aTenancy(room, { ...period, monthly_rent: 900 }));
  await admin.create('rent-runs', { month: '2018-03' });
  const [, february, march] = await admin.list('invoices', { filter: { tenancy_id: tenancy.id } });
  const waive = ({ id }, reason) => admin.create(`invoices/${id}/waive-late-fee`, { reason });

  await admin.correct('settings', { late_fee_amount: 40, late_fee_grace_days: 7 });
  await waive(february, 'In hospital');
  await admin.correct('settings', { late_fee_amount: null, late_fee_percent: 2.5 });
  await admin.create('late-fee-runs', { date: '2018-03-20' });
  await waive(march, 'The bank was at fault');

  // It is turned off again, so that a backup runs no rent on whatever day it is restored.
  await admin.correct('settings', { rent_run_day: 28 });
  await admin.correct('settings', { rent_run_day: null });
}
