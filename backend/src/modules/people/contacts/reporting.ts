import { sql } from 'kysely';
import { RECORD_TIMES, type ReportingView } from '#platform/records';

/** Leaves out ID, visa and bank numbers, birthdays, home addresses and the results of screening. */
export const contactsView: ReportingView = {
  name: 'contacts',
  comment: 'Landlords, tenants, agents, vendors and other contacts',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as C-0001'],
    contact_type: ['text', 'Landlord, Tenant, Property Agent, Vendor or Other'],
    type: ['text', 'Individual or Corporate, and for a tenant also Student or Professional'],
    name: ['text', 'The first and the last name'],
    system_status: ['text', 'active or inactive'],
    personal_email: ['text', 'The email address'],
    personal_phone_code: ['text', 'Such as +65'],
    personal_phone: ['text', 'The phone number'],
    company_name: ['text', 'The company'],
    company_agency_name: ['text', "An agent's agency"],
    visa_type: ['text', "A tenant's kind of pass"],
    visa_expiry_date: ['date', 'When that pass expires'],
    student_pass_expiry_date: ['date', "When a student's pass expires"],
    ...RECORD_TIMES,
  },
  query: sql`select *, label as name from contacts where system_deleted_at is null`,
};
