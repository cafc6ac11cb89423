import type { ImportKind } from '#common/imports';
import { headerKey } from '#platform/formats/spreadsheets';
import type { Column } from './column.js';
import { partyHeaders } from './parties.js';

/** Prefixes that only group fields. Without `opening_` or `visa_`, a name would mean something else. */
const GROUP_PREFIX = /^(property|room|contact|personal|specs|company|acquisition)_/;

/** Other headers for a field: its label on a form where that differs, and common wordings. */
const ALIASES: Record<string, string[]> = {
  asking_rent: ['Asking', 'Asking price', 'List price'],
  billing_city: ['City'],
  billing_country: ['Country'],
  billing_cycle: ['Cycle'],
  co_landlord_emails: ['Co-landlords'],
  co_tenant_emails: ['Co-tenants'],
  end_date: ['Lease end', 'Lease end date'],
  monthly_rent: ['Rent', 'Starting rent'],
  personal_street_address: ['Address'],
  personal_unit_number: ['Unit no'],
  property_block_number: ['Block', 'Blk'],
  property_name: [
    'Condo',
    'Condo name',
    'Condominium',
    'Property',
    'Project',
    'Building',
    'Development',
  ],
  property_postal_code: ['Postal', 'Postcode'],
  property_street_address: ['Address', 'Street', 'Property address'],
  property_unit_number: ['Unit no'],
  rolling: ['Rolling tenancy', 'Month to month'],
  room_number: ['Room', 'Room no', 'Room name', 'Rm', 'Bedroom'],
  specs_total_cmr: ['CMR rooms'],
  specs_total_mbr: ['MBR rooms'],
  specs_total_stu: ['STU rooms'],
  start_date: ['Lease start', 'Lease start date'],
  tenancy_start_date: ['Lease start', 'Lease start date'],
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

const SHORTENED = NAME_SOURCES.indexOf(withoutPrefix);

export interface HeaderMatch {
  column: Column;
  /** Lower is more exact. */
  rank: number;
}

/** The columns by each `headerKey` that names them. On a tie, the first column gets the name. */
export function namesOf(columns: Column[], kind: ImportKind): Map<string, HeaderMatch> {
  const names = new Map<string, HeaderMatch>();

  NAME_SOURCES.forEach((namesFor, rank) => {
    for (const column of columns) {
      for (const name of namesFor(column).map(headerKey)) {
        if (!names.has(name)) names.set(name, { column, rank });
      }
    }
  });

  // These come last, so that a file which also has a field's own name reads as it always has.
  const byKey = new Map(columns.map((column) => [column.key, column]));
  for (const [name, key] of partyHeaders(kind)) {
    const column = byKey.get(key);
    // In a rent roll, a bare Name or Account number is a person's, and not a shortened field.
    const isTaken =
      names.has(name) && (kind !== 'rent-roll' || names.get(name)?.rank !== SHORTENED);
    if (column && !isTaken) names.set(name, { column, rank: NAME_SOURCES.length });
  }
  return names;
}
