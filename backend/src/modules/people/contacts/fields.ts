import type { Day } from '#common/calendar';
import { CONTACT_STATUSES, CONTACT_TITLES, ID_TYPES } from '#common/options';
import {
  CalendarDay,
  Choice,
  Email,
  Flag,
  Integer,
  NestedList,
  Notes,
  Text,
  type OneOf,
} from '#platform/records';

const BANK_DETAIL = { restrictedTo: 'read_finances' } as const;
const SHORT = { max: 20 };

/** How to reach an alternate contact. A contact also shows these fields of its first alternate. */
export class AlternateFields {
  @Email('Alternate email') alternate_email?: string | null;
  @Text('Alternate phone code', SHORT) alternate_phone_code?: string | null;
  @Text('Alternate phone', { max: 30 }) alternate_phone?: string | null;
  @Text('Relationship') alternate_relationship?: string | null;
}

export class AlternateContact extends AlternateFields {
  @Text('Name') alternate_name?: string | null;
}

export class ContactFields extends AlternateFields {
  @Choice('Title', CONTACT_TITLES) contact_title?: OneOf<typeof CONTACT_TITLES> | null;
  @Text('First name', { required: true }) contact_first_name!: string;
  @Text('Last name') contact_last_name?: string | null;
  @Choice('ID type', ID_TYPES) contact_id_type?: OneOf<typeof ID_TYPES> | null;
  @Text('ID number', { max: 40, masked: true }) contact_id_number?: string | null;
  @Integer('Day of birth', { min: 1, max: 31 }) contact_birth_day?: number | null;
  @Integer('Month of birth', { min: 1, max: 12 }) contact_birth_month?: number | null;
  @Integer('Year of birth', { min: 1900, max: 2199 }) contact_birth_year?: number | null;

  @Email('Email') personal_email?: string | null;
  @Text('Phone code', SHORT) personal_phone_code?: string | null;
  @Text('Phone', { max: 30 }) personal_phone?: string | null;
  @Text('Street address') personal_street_address?: string | null;
  @Text('Floor', SHORT) personal_floor_number?: string | null;
  @Text('Unit', SHORT) personal_unit_number?: string | null;
  @Text('Postal code', SHORT) personal_postal_code?: string | null;

  @NestedList('Alternate contacts', AlternateContact)
  alternate_contacts?: AlternateContact[] | null;

  @Text('Bank name', BANK_DETAIL) banking_bank_name?: string | null;
  @Text('Account number', { ...BANK_DETAIL, max: 40, masked: true }) banking_account_number?:
    string | null;
  @Text('Account name', BANK_DETAIL) banking_account_name?: string | null;

  @Text('Bank code (BIC)', {
    ...BANK_DETAIL,
    description: 'For payment files. DBS, POSB, OCBC and UOB need none',
    normalise: (text) => text.replace(/\s/g, '').toUpperCase(),
    format: {
      pattern: /^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$/,
      message: 'Bank code (BIC) must have 8 or 11 characters, such as UOVBSGSGXXX',
    },
  })
  banking_bic?: string | null;

  @Text('Billing street address') billing_street_address?: string | null;
  @Text('Billing floor', SHORT) billing_floor_number?: string | null;
  @Text('Billing unit', SHORT) billing_unit_number?: string | null;
  @Text('Billing postal code', SHORT) billing_postal_code?: string | null;
  @Text('Billing city') billing_city?: string | null;
  @Text('Billing country') billing_country?: string | null;

  @Text('Company name') company_name?: string | null;
  @Text('Company registration') company_registration?: string | null;
  @Text('Industry') company_industry?: string | null;
  @Text('Position') company_position?: string | null;
  @Text('Agency name') company_agency_name?: string | null;

  @Choice('Status', CONTACT_STATUSES, { default: 'active' })
  system_status!: OneOf<typeof CONTACT_STATUSES>;
}

/** All of a contact's fields. Only a tenant's commands accept the screening fields. */
export class ScreenedContactFields extends ContactFields {
  @Text('Gender') personal_gender?: string | null;
  @Text('Nationality') personal_nationality?: string | null;

  @Text('Employment status') employment_status?: string | null;
  @Text('Employer first name') employer_first_name?: string | null;
  @Text('Employer last name') employer_last_name?: string | null;
  @Email('Employer email') employer_email?: string | null;
  @Text('Employer phone code', { max: 20 }) employer_phone_code?: string | null;
  @Text('Employer phone', { max: 30 }) employer_phone?: string | null;

  @CalendarDay('Student pass expiry') student_pass_expiry_date?: Day | null;
  @Text('School name') student_school_name?: string | null;
  @Text('School term') student_school_term?: string | null;
  @Email('School email') student_school_email?: string | null;

  @Text('Visa type') visa_type?: string | null;
  @Text('Visa number', { max: 40, masked: true }) visa_number?: string | null;
  @CalendarDay('Visa expiry') visa_expiry_date?: Day | null;
  @Flag('Visa verified') visa_verified?: boolean | null;

  @Text('Credit check status') credit_check_status?: string | null;
  @CalendarDay('Credit check date') credit_check_date?: Day | null;
  @Notes('Credit check notes') credit_check_notes?: string | null;
  @Text('Background check status') background_check_status?: string | null;
  @CalendarDay('Background check date') background_check_date?: Day | null;
  @Notes('Background check notes') background_check_notes?: string | null;

  @Text('Approved by') approved_by?: string | null;
  @CalendarDay('Approval date') approved_date?: Day | null;
  @Notes('Rejection reason') rejection_reason?: string | null;
  @Notes('Screening notes') screening_notes?: string | null;
}
