import { headerKey } from '#platform/formats/spreadsheets';
import type { Column } from './column.js';

/** Prefixes that only group fields. Without `opening_` or `visa_`, a name would mean something else. */
const GROUP_PREFIX = /^(property|room|contact|personal|specs|company|acquisition)_/;

/** Other headers for a field: its label on a form where that differs, and common wordings. */
const ALIASES: Record<string, string[]> = {
  billing_city: ['City'],
  billing_country: ['Country'],
  billing_cycle: ['Cycle'],
  co_landlord_emails: ['Co-landlords'],
  co_tenant_emails: ['Co-tenants'],
  end_date: ['Lease end', 'Lease end date'],
  landlord_name: ['Landlord'],
  monthly_rent: ['Rent', 'Starting rent'],
  personal_email: ['Email address'],
  personal_phone: ['Phone number', 'Mobile'],
  personal_street_address: ['Address'],
  property_street_address: ['Address'],
  rolling: ['Rolling tenancy', 'Month to month'],
  room_number: ['Room', 'Room no'],
  security_deposit: ['Deposit'],
  specs_total_cmr: ['CMR rooms'],
  specs_total_mbr: ['MBR rooms'],
  specs_total_stu: ['STU rooms'],
  start_date: ['Lease start', 'Lease start date'],
  tenancy_start_date: ['Lease start', 'Lease start date'],
  tenant_name: ['Tenant'],
};

function withoutPrefix({ key }: Column): string[] {
  const [, ...rest] = key.split('_');
  const isAboutPerson = /^(co|landlord|agent|tenant)_/.test(key);
  return GROUP_PREFIX.test(key) || (rest.length > 1 && !isAboutPerson) ? [rest.join('_')] : [];
}

/** The ways in which a header can name a column, from the most to the least exact. */
const NAME_SOURCES: ((column: Column) => string[])[] = [
  ({ key }) => [key],
  ({ label }) => [label],
  ({ key, aliases = [] }) => [...(ALIASES[key] ?? []), ...aliases],
  withoutPrefix,
];

export interface HeaderMatch {
  column: Column;
  /** Lower is more exact. */
  rank: number;
}

/** The columns by each `headerKey` that names them. On a tie, the first column gets the name. */
export function namesOf(columns: Column[]): Map<string, HeaderMatch> {
  const names = new Map<string, HeaderMatch>();

  NAME_SOURCES.forEach((namesFor, rank) => {
    for (const column of columns) {
      for (const name of namesFor(column).map(headerKey)) {
        if (!names.has(name)) names.set(name, { column, rank });
      }
    }
  });
  return names;
}
