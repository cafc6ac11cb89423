import { CASH_ACCOUNT_ID } from '#common/banking';

const MISTAKE = { reason: 'Entered by mistake' };

/** A deposit's whole life, in a year that no rent run bills. */
export default async function handBack({ admin }) {
  const property = await admin.create('properties', {
    property_code: 'HBK',
    property_name: 'Example Mews',
    property_type: 'Condominium',
    specs_total_cmr: 1,
    lease: {
      start_date: '2017-01-01',
      end_date: '2017-12-31',
      bill_from: '2018-01-01',
      monthly_rent: 4200,
      security_deposit: 8400,
      deposit_paid_date: '2016-12-20',
    },
    landlords: [{ contact_first_name: 'Example Lessor' }],
  });
  const path = `property-leases/${property.lease.id}`;
  await admin.create(`${path}/pay-stamp-duty`, { date: '2017-01-05' });

  const settle = (amount) =>
    admin.create(`${path}/hand-back`, {
      date: '2017-11-30',
      deductions: [{ description: 'Repainting', amount }],
    });
  await admin.create(`hand-backs/${(await settle(9000)).id}/void`, MISTAKE);

  const receipt = { debt_id: (await settle(650)).id, date: '2017-12-10', reference: 'CHQ 18' };
  const mistyped = await admin.create('landlord-receipts', { ...receipt, amount: 775 });
  await admin.create(`landlord-receipts/${mistyped.id}/change-account`, {
    bank_account_id: CASH_ACCOUNT_ID,
  });
  await admin.create(`landlord-receipts/${mistyped.id}/void`, MISTAKE);
  await admin.create('landlord-receipts', { ...receipt, amount: 7000 });
}
