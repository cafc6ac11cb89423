import type { ImportKind } from '#common/imports';
import { headerKey } from '#platform/formats/spreadsheets';
import { keyFor, PERSON_FIELDS } from './people.js';

/* The headers that people give to what a landlord and a tenant both have. */

export const PARTIES = ['landlord', 'tenant'] as const;
export type Party = (typeof PARTIES)[number];

const PARTY_WORDS: Record<Party, string[]> = {
  landlord: [
    'Landlord',
    'Landlords',
    'LL',
    'Owner',
    'Owners',
    'Master lease',
    'Head lease',
    'Lessor',
  ],
  tenant: ['Tenant', 'Tenants', 'Tenancy', 'Occupant', 'Occupants', 'Resident', 'Room', 'TA'],
};

/** By themselves, these head the column of a party's name. */
const PARTY_NAMES: Record<Party, string[]> = {
  landlord: ['Landlord', 'Landlords', 'LL', 'Owner', 'Owners', 'Lessor'],
  tenant: ['Tenant', 'Tenants', 'Occupant', 'Resident', 'Residents'],
};

const dated = (...words: string[]) =>
  words.flatMap((word) => [
    word,
    `${word} date`,
    `Lease ${word}`,
    `Lease ${word} date`,
    `Contract ${word}`,
  ]);

const numbered = (...words: string[]) =>
  words.flatMap((word) => [word, `${word} no`, `${word} number`]);

/** By the name of the field of a lease, a tenancy or a contact. */
const SHARED_HEADERS: Record<string, string[]> = {
  monthly_rent: ['Rent', 'Rental', 'Rate'].flatMap((word) => [
    ...[word, `Monthly ${word}`, `Lease ${word}`, `${word} amount`],
    ...['per month', 'month', 'mth', 'mo', 'pm'].map((period) => `${word} ${period}`),
  ]),
  security_deposit: [
    'Deposit',
    'Security deposit',
    'Sec dep',
    'SD',
    'Dep',
    'Deposit held',
    'Deposit amount',
  ],
  start_date: dated('Start', 'From', 'Commencement'),
  end_date: dated('End', 'To', 'Until', 'Expiry', 'Expires'),
  payment_day: ['Payment day', 'Due day', 'Rent due', 'Rent due day'],
  name: ['Name', 'Names', 'Full name'],
  personal_phone: numbered(
    'Phone',
    'Contact',
    'HP',
    'Handphone',
    'Mobile',
    'Tel',
    'Telephone',
    'WhatsApp',
  ),
  personal_email: ['Email', 'Email address'],
  contact_id_number: [
    ...numbered(
      'NRIC',
      'FIN',
      'NRIC/FIN',
      'FIN/NRIC',
      'IC',
      'Passport',
      'NRIC/Passport',
      'NRIC/FIN/Passport',
    ),
    ...['ID no', 'ID number'],
  ],
  banking_account_number: numbered('Bank account', 'Account', 'Acct', 'Bank acct', 'Bank a/c'),
  banking_bank_name: ['Bank', 'Bank name'],
  date_of_birth: ['Date of birth', 'DOB', 'Birth date', 'Birthday'],
};

const isAboutPerson = (field: string) => PERSON_FIELDS.includes(field);

/** The key of the column that holds a party's field in a kind of file, if that kind has the party. */
export function partyKey(kind: ImportKind, party: Party, field: string): string | undefined {
  const ofPerson = isAboutPerson(field) && keyFor(party, field);
  if (kind === 'rent-roll') return ofPerson || `${party}_${field}`;
  if (kind === (party === 'landlord' ? 'properties' : 'tenancies')) return ofPerson || field;
  return kind === `${party}s` && ofPerson ? field : undefined;
}

/** What a header says: the field, and the party unless it leaves that open. */
export interface Meaning {
  field: string;
  party?: Party;
}

/** Only a tenant moves in. */
const TENANT_HEADERS = {
  start_date: dated('Move in', 'Check in'),
  end_date: dated('Move out', 'Check out'),
};

function* allMeanings(): Generator<[string, Meaning]> {
  for (const [field, headers] of Object.entries(SHARED_HEADERS)) {
    for (const header of headers) {
      yield [header, { field }];
      for (const party of PARTIES) {
        // A room has a rent and dates, but its name and its number are its own.
        const words = PARTY_WORDS[party].filter((word) => word !== 'Room' || !isAboutPerson(field));
        for (const word of words) {
          yield [`${word} ${header}`, { field, party }];
          yield [`${header} ${word}`, { field, party }];
        }
      }
    }
  }
  for (const [field, headers] of Object.entries(TENANT_HEADERS)) {
    for (const header of headers) yield [header, { field, party: 'tenant' }];
  }
  for (const party of PARTIES) {
    for (const header of PARTY_NAMES[party]) yield [header, { field: 'name', party }];
  }
  for (const word of PARTY_NAMES.landlord) {
    yield [`Rent to ${word}`, { field: 'monthly_rent', party: 'landlord' }];
    yield [`Deposit with ${word}`, { field: 'security_deposit', party: 'landlord' }];
  }
}

/** By `headerKey`. */
export const MEANINGS = new Map(
  [...allMeanings()].map(([header, meaning]) => [headerKey(header), meaning]),
);

/** The key of the column that each of those headers names in a kind of file. An open one is the tenant's, until `settleParties`. */
export function partyHeaders(kind: ImportKind): [header: string, key: string][] {
  return [...MEANINGS].flatMap<[string, string]>(([header, { field, party }]) => {
    const key = party
      ? partyKey(kind, party, field)
      : (partyKey(kind, 'tenant', field) ?? partyKey(kind, 'landlord', field));
    return key ? [[header, key]] : [];
  });
}
