import { named } from '../../../test/examples.js';

/* Every field has a value, so that a release that stops reading one fails a test. */

const ROOM = {
  room_condition: 'Excellent',
  room_original: 'Study',
  room_sqft: 142.5,
  room_description: 'Faces the pool',
  asking_rent: 1500.5,
  amenities: ['Aircon', 'Desk'],
  digital_lock: true,
  furniture_bed_type: 'Queen',
  maintenance_last_turnover_date: '2025-12-20',
  maintenance_last_cleaning_date: '2026-03-02',
  maintenance_last_inspection_date: '2026-02-11',
};

const TENANCY = {
  start_date: '2025-12-15',
  end_date: '2026-12-14',
  monthly_rent: 1450.1,
  bill_from: '2026-01-01',
  payment_day: 3,
  payment_method: 'PayNow',
  occupants_number: 2,
  utilities_included: 'Partial',
  utility_cap: 40,
  minor_repair_cap: 100,
  furniture_included: 'Partial',
  furnishing_status: 'Fully Furnished',
  renewal_option: 'Yes',
  renewal_months: 6,
  renewal_date: '2026-10-14',
  security_deposit: 1450,
  deposit_months: 1,
  deposit_paid_date: '2025-12-10',
  termination_allowed: true,
  termination_notice_days: 30,
  termination_penalty_amount: 725,
  termination_penalty_type: 'Half a month',
  termination_notes: 'May leave early if posted abroad',
};

const TENANT = {
  contact_title: 'Dr',
  contact_first_name: 'José',
  contact_last_name: 'Muñoz',
  contact_id_type: 'FIN',
  contact_id_number: 'G1234567X',
  contact_birth_day: 29,
  contact_birth_month: 2,
  contact_birth_year: 1992,
  personal_email: 'jose@example.com',
  personal_phone_code: '+34',
  personal_phone: '600000001',
  personal_street_address: '3 Example Lane',
  personal_floor_number: '04',
  personal_unit_number: '11',
  personal_postal_code: '238801',
  personal_gender: 'Male',
  personal_nationality: 'Spanish',
  alternate_contacts: [
    {
      alternate_name: 'Inés Muñoz',
      alternate_email: 'ines@example.com',
      alternate_phone_code: '+34',
      alternate_phone: '600000002',
      alternate_relationship: 'Sister',
    },
    { alternate_name: 'முருகன்', alternate_phone: '80000004' },
  ],
  banking_bank_name: 'DBS',
  banking_account_number: '0012345678',
  banking_account_name: 'J Munoz',
  billing_street_address: '9 Example Quay',
  billing_floor_number: '21',
  billing_unit_number: '02',
  billing_postal_code: '048583',
  billing_city: 'Singapore',
  billing_country: 'Singapore',
  company_name: 'Example Labs',
  company_registration: '202600002B',
  company_industry: 'Research',
  company_position: 'Chemist',
  company_agency_name: 'Example Relocation',
  employment_status: 'Employed',
  employer_first_name: 'Grace',
  employer_last_name: 'Lim',
  employer_email: 'grace@example.com',
  employer_phone_code: '+65',
  employer_phone: '80000005',
  student_pass_expiry_date: '2026-08-31',
  student_school_name: 'Example Institute',
  student_school_term: 'Evening classes',
  student_school_email: 'registry@example.com',
  visa_type: 'Employment Pass',
  visa_number: 'EP0000001',
  visa_expiry_date: '2027-11-30',
  visa_verified: true,
  credit_check_status: 'Passed',
  credit_check_date: '2025-12-01',
  credit_check_notes: 'No debts',
  background_check_status: 'Passed',
  background_check_date: '2025-12-02',
  background_check_notes: 'Two references',
  approved_by: 'Devi Pillai',
  approved_date: '2025-12-03',
  rejection_reason: 'At first, a missing payslip',
  screening_notes: 'Has a cat 🐈',
};

async function letToJose(admin, room) {
  const tenant = await admin.create('tenants', { ...TENANT, applicant: true });
  const tenants = [{ tenant_id: tenant.id, main_tenant: true }];
  const tenancy = await admin.create('tenancies', { ...TENANCY, room_id: room.id, tenants });

  const stay = { relationship_start_date: '2026-01-10', relationship_end_date: '2026-06-30' };
  await admin.correct(`tenancies/${tenancy.id}`, {
    payment_day: 4,
    tenants: [...tenants, { ...named('Lucía', 'Vega'), ...stay }],
  });
  await admin.correct(`tenants/${tenant.id}`, { personal_phone: '600000003' });
  return { tenant, tenancy };
}

export default async function letRooms({ admin, records }) {
  const rooms = await admin.create('rooms/bulk', {
    property_id: records.property.id,
    room_condition: 'Good',
  });

  const path = `rooms/${rooms[0].id}`;
  await admin.correct(path, ROOM);
  await admin.correct(path, { room_description: null });
  const mistake = (await admin.read(`${path}/history`)).at(-1);
  await admin.create(`${path}/history/${mistake.id}/revert`);

  Object.assign(records, { rooms }, await letToJose(admin, rooms[0]));
}

export const order = 30;
