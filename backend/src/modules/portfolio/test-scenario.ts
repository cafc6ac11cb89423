import { named } from '../../../test/examples.js';

/* Every field has a value, so that a release that stops reading one fails a test. */

const PROPERTY = {
  property_code: 'MRC',
  property_name: 'Marina Court',
  property_type: 'Condominium',
  operational_status: 'renovation',
  property_floor_number: '12',
  property_unit_number: '08A',
  property_block_number: '7',
  property_street_address: 'Example Boulevard',
  property_postal_code: '018956',
  property_notes: 'Two lines,\nwith "quotes", <tags> and 陈',
  specs_total_sqft: 1480.5,
  specs_total_bedrooms: 5,
  specs_total_cmr: 3,
  specs_total_mbr: 1,
  specs_total_stu: 1,
  specs_higher_cap_registered: true,
  acquisition_source: 'Agent',
  acquisition_viewing_date: '2025-05-12',
  acquisition_keys_received_date: '2025-06-28',
};

const LEASE = {
  start_date: '2025-07-01',
  end_date: '2027-06-30',
  monthly_rent: 6200.5,
  bill_from: '2026-02-01',
  payment_day: 5,
  payment_method: 'Cheque',
  goodfaith_deposit: 500,
  security_deposit: 12401,
  deposit_months: 2,
  renewal_option: 'Yes',
  renewal_months: 12,
  minor_repair_cap: 200,
  utilities_included: 'No',
  renovation_allowed: 'Yes',
  furniture_included: 'Yes',
  furnishing_status: 'Partially Furnished',
  signed_date: '2025-06-15',
  stamp_duty_amount: 595,
  stamp_duty_paid_date: '2025-06-20',
  stamp_duty_status: 'paid',
};

export default async function addProperty({ admin, uploads, records }) {
  const agreement = await uploads.stage('Signed lease.pdf');
  const property = await admin.create('properties', {
    ...PROPERTY,
    lease: { ...LEASE, payment_day: 1 },
    landlords: [{ ...named('美玲', '陈'), relationship_start_date: '2025-07-01' }],
    agent: named('Farah', 'Ismail'),
    upload_id: agreement.id,
  });
  await uploads.expectStaged(property, agreement);

  const path = `properties/${property.id}`;
  await admin.correct(path, { operational_status: 'active', lease: { payment_day: 5 } });
  await admin.create('landlords', { ...named('Arjun', 'Nair'), property_ids: [property.id] });

  const [lease] = await admin.list('property-leases');
  await admin.create(`property-leases/${lease.id}/renew`, {
    end_date: '2028-06-30',
    monthly_rent: 6400,
  });
  records.property = property;
}

export const order = 20;
