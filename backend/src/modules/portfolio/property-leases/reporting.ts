import { sql } from 'kysely';
import { RECORD_TIMES, TODAY, type ReportingView } from '#platform/records';
import { periodStatus } from '../period.js';
import { rentInForce } from '../rent-changes.js';

export const propertyLeasesView: ReportingView = {
  name: 'property_leases',
  comment: "The operator's leases from landlords, past, present and to come",
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as L-0001'],
    property_id: ['uuid', 'In properties'],
    status: ['text', 'Today: upcoming, active or ended'],
    start_date: ['date', 'Its first day'],
    end_date: ['date', 'Its last day'],
    term: ['integer', 'In months'],
    monthly_rent: ['numeric(12, 2)', 'What the operator pays today, or on its nearest day, in SGD'],
    payment_day: ['integer', 'The day of the month on which the rent is due'],
    goodfaith_deposit: ['numeric(12, 2)', 'In SGD'],
    security_deposit: ['numeric(12, 2)', 'In SGD'],
    renewal_option: ['text', 'Yes or No'],
    signed_date: ['date', 'When it was signed'],
    stamp_duty_amount: ['numeric(12, 2)', 'In SGD'],
    stamp_duty_status: ['text', 'pending, paid, waived or exempted'],
    stamp_duty_due_date: ['date', 'The last day to pay the duty'],
    stamp_duty_paid_date: ['date', 'When the duty was paid'],
    ...RECORD_TIMES,
    minor_repair_cap: ['numeric(12, 2)', 'The landlord pays what a repair costs beyond it, in SGD'],
    deposit_paid_date: ['date', 'Only for a deposit that was lodged before the books began'],
    handed_back_on: ['date', 'When the property went back to its landlord'],
    starting_rent: ['numeric(12, 2)', 'The rent until its first change, in SGD'],
  },
  query: sql`
    select id, display_id, property_id, start_date, end_date, term, payment_day, goodfaith_deposit,
      security_deposit, renewal_option, signed_date, stamp_duty_amount, stamp_duty_status,
      stamp_duty_due_date, stamp_duty_paid_date, system_created_at, system_updated_at,
      minor_repair_cap, deposit_paid_date, handed_back_on,
      ${rentInForce(TODAY)} as monthly_rent, monthly_rent as starting_rent,
      ${periodStatus(TODAY)} as status
    from property_leases where system_deleted_at is null`,
};
