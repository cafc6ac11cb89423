import { addDays, earlier, later, type Day } from '#common/calendar';
import { toDollars, type Cents } from '#common/money';
import { isAnniversary, periodStartDay, rentOn } from '#common/rent-periods';
import type { SettingsView } from '#modules/administration';
import type { Room, Tenancy } from '#modules/leasing';
import type { Contact } from '#modules/people';
import type { Property, PropertyLease, RentChange } from '#modules/portfolio';
import { writeDay, writeList, writeMoney } from './formats.js';

/* Every merge field. The worker pool loads this file, so it imports only types from other modules. */

/** A record's state, with where it is edited. */
export type Fact<State> = State & {
  id: string;
  version: number;
  resource: string;
  display_id: string;
};

export type Person = Fact<Contact> & { name: string };

/** What a document is made from. The main tenant and the main landlord come first. */
export interface Facts {
  today: Day;
  operator: SettingsView;
  property: Fact<Property> & { address: string };
  landlords: Person[];
  tenants: Person[];
  lease?: Fact<PropertyLease>;
  room?: Fact<Room>;
  tenancy?: Fact<Tenancy> & { payment_reference: string };
}

/** A field for one record. It has neither `value` nor `text` if the record has nothing for it. */
export interface FieldValue {
  name: string;
  label: string;
  value?: string | number | boolean;
  text?: string;
  /** Where to fill it in. */
  resource: string;
  id: string | null;
}

interface Field<Source> {
  label: string;
  read(source: Source, facts: Facts): Pick<FieldValue, 'value' | 'text'>;
}

type Fields<Source> = Record<string, Field<Source>>;

function kind<Value>(write: (value: Value) => Required<Pick<FieldValue, 'value' | 'text'>>) {
  return <Source>(
    label: string,
    pick: (source: Source, facts: Facts) => Value | null | undefined,
  ): Field<Source> => ({
    label,
    read(source, facts) {
      const value = pick(source, facts);
      return value == null || value === '' ? {} : write(value);
    },
  });
}

const text = kind<string | number>((value) => ({ value, text: String(value) }));
const money = kind<Cents>((cents) => ({ value: toDollars(cents), text: writeMoney(cents) }));
const day = kind<Day>((value) => ({ value, text: writeDay(value) }));
const flag = kind<boolean>((value) => ({ value, text: value ? 'Yes' : 'No' }));

const joined = (separator: string, ...parts: (string | null | undefined)[]) =>
  parts.filter(Boolean).join(separator);

/** A list that lacks somebody would be wrong, so it has no value once one of them is erased. */
const namesOf = (people: Person[]) =>
  people.some(({ erased }) => erased) ? null : writeList(people.map(({ name }) => name));

function addressOf(person: Person) {
  const door = joined('-', person.personal_floor_number, person.personal_unit_number);
  const { personal_street_address: street, personal_postal_code: postalCode } = person;
  return street && joined(', ', street, door && `#${door.replace(/^#/, '')}`, postalCode);
}

const PERSON: Fields<Person> = {
  name: text('name', (person) => (person.erased ? null : person.name)),
  title: text('title', (person) => person.contact_title),
  first_name: text('first name', (person) => (person.erased ? null : person.contact_first_name)),
  last_name: text('last name', (person) => person.contact_last_name),
  id_type: text('ID type', (person) => person.contact_id_type),
  id_number: text('ID number', (person) => person.contact_id_number),
  email: text('email', (person) => person.personal_email),
  phone: text('phone', ({ personal_phone_code: code, personal_phone: phone }) =>
    phone ? joined(' ', code, phone) : null,
  ),
  address: text('address', addressOf),
  company: text('company', (person) => person.company_name),
  company_registration: text('company registration', (person) => person.company_registration),
};

const TENANT: Fields<Person> = {
  ...PERSON,
  nationality: text('nationality', (person) => person.personal_nationality),
  visa_type: text('visa type', (person) => person.visa_type),
  visa_number: text('visa number', (person) => person.visa_number),
  visa_expiry_date: day('visa expiry', (person) => person.visa_expiry_date),
};

type Contract = Fact<Tenancy> | Fact<PropertyLease>;

/** A change on the first day is the starting rent, and one after the last day has no effect. */
const rentChangesOf = ({ rent_changes = [], start_date, end_date }: Contract) =>
  rent_changes.filter(({ from }) => from > start_date && from <= (end_date ?? from));

/** Those of the tenancy or lease that the document is for. */
export function ownRentChanges({ tenancy, lease }: Pick<Facts, 'tenancy' | 'lease'>): RentChange[] {
  const contract = tenancy ?? lease;
  return contract ? rentChangesOf(contract) : [];
}

const rentIn = (contract: Contract, on: Day) =>
  contract.monthly_rent == null
    ? null
    : rentOn(contract, later(contract.start_date, earlier(on, contract.end_date ?? on)));

const describeChange = ({ from, monthly_rent }: RentChange) =>
  `${writeMoney(monthly_rent)} from ${writeDay(from)}`;

const CONTRACT: Fields<Contract> = {
  number: text('number', (contract) => contract.display_id),
  start_date: day('start date', (contract) => contract.start_date),
  end_date: day('end date', (contract) => contract.end_date),
  term: text('term in months', (contract) => (contract.end_date ? contract.term : null)),
  monthly_rent: money('monthly rent at the start', (one) => rentIn(one, one.start_date)),
  current_rent: money('monthly rent today', (contract, { today }) => rentIn(contract, today)),
  final_rent: money('monthly rent at the end', (one) =>
    one.end_date ? rentIn(one, one.end_date) : null,
  ),
  rent_changes: text('rent changes', (one) => writeList(rentChangesOf(one).map(describeChange))),
  security_deposit: money('security deposit', (contract) => contract.security_deposit),
  payment_day: text('payment day', (contract) =>
    isAnniversary(contract as Tenancy) ? periodStartDay(contract) : (contract.payment_day ?? 1),
  ),
  payment_method: text('payment method', (contract) => contract.payment_method),
  utilities_included: text('utilities included', (contract) => contract.utilities_included),
  furnishing: text('furnishing status', (contract) => contract.furnishing_status),
  minor_repair_cap: money('minor repair cap', (contract) => contract.minor_repair_cap),
  renewal_option: text('renewal option', (contract) => contract.renewal_option),
  renewal_months: text('renewal months', (contract) => contract.renewal_months),
  renewal_start_date: day(
    'day after the end date',
    (one) => one.end_date && addDays(one.end_date, 1),
  ),
};

const RENT_CHANGE: Fields<RentChange> = {
  from: day('first day', (change) => change.from),
  monthly_rent: money('monthly rent', (change) => change.monthly_rent),
};

type Location = Pick<FieldValue, 'resource' | 'id'>;
type Wrap = (field: FieldValue) => unknown;

function readAll<Source>(
  fields: Fields<Source>,
  source: Source | undefined,
  facts: Facts,
  owner: Location & { name: string; label: string },
  wrap: Wrap,
) {
  const values = Object.entries(fields).map(([key, field]) => {
    const names = { name: `${owner.name}.${key}`, label: `${owner.label}: ${field.label}` };
    return [key, wrap({ ...owner, ...names, ...(source && field.read(source, facts)) })] as const;
  });
  return Object.fromEntries(values);
}

const locate = ({ resource, id }: Location): Location => ({ resource, id });

/** What is missing because its record is missing, such as a landlord, is added on the property's page. */
function ownerOf(name: string, label: string, source: object | undefined, facts: Facts) {
  const record = source && 'resource' in source ? (source as Fact<object>) : undefined;
  if (name === 'operator') return { name, label, resource: 'settings', id: null };
  if (!record || !('contact_type' in record))
    return { name, label, ...locate(record ?? facts.property) };

  const person = record as Person;
  const who = person.erased ? `${person.display_id} (erased)` : person.name;
  return { name, label: `${label} ${who}`, ...locate(person) };
}

/** A group is `tenant.…` and so on. A list is for `{% for %}`. */
interface Entry {
  name: string;
  label: string;
  isList: boolean;
  fields: Record<string, { label: string }>;
  read(facts: Facts, wrap: Wrap): unknown;
}

const FOR_TENANCIES = ['tenant', 'tenants', 'tenancy', 'room'];

function entry<Source extends object>(
  name: string,
  label: string,
  pick: (facts: Facts) => Source | undefined,
  fields: Fields<Source>,
): Entry {
  const read = (facts: Facts, wrap: Wrap) =>
    readAll(fields, pick(facts), facts, ownerOf(name, label, pick(facts), facts), wrap);
  return { name, label, fields, read, isList: false };
}

function list<Source extends object>(
  name: string,
  label: string,
  pick: (facts: Facts) => Source[],
  fields: Fields<Source>,
): Entry {
  const item = (source?: Source) => entry(name, label, () => source, fields);
  const read = (facts: Facts, wrap: Wrap) => pick(facts).map((one) => item(one).read(facts, wrap));
  return { ...item(), read, isList: true };
}

export const CATALOGUE: Entry[] = [
  entry('tenant', 'Tenant', ({ tenants }) => tenants[0], TENANT),
  entry<NonNullable<Facts['tenancy']>>('tenancy', 'Tenancy', ({ tenancy }) => tenancy, {
    tenant_names: text('names of all tenants', (_, { tenants }) => namesOf(tenants)),
    ...CONTRACT,
    rolling: flag('is rolling', (tenancy) => Boolean(tenancy.rolling)),
    is_renewal: flag('continues an earlier one', (tenancy) => Boolean(tenancy.renews_id)),
    offered_rent: money('rent offered for a renewal', (tenancy) => tenancy.offered_rent),
    payment_reference: text('payment reference', (tenancy) => tenancy.payment_reference),
    occupants: text('occupants', (tenancy) => tenancy.occupants_number),
    utility_cap: money('utility cap', (tenancy) => tenancy.utility_cap),
    termination_allowed: flag('termination allowed', (tenancy) => tenancy.termination_allowed),
    notice_days: text('notice days', (tenancy) => tenancy.termination_notice_days),
    penalty_amount: money('penalty amount', (tenancy) => tenancy.termination_penalty_amount),
  }),
  entry<Room>('room', 'Room', ({ room }) => room, {
    number: text('number', (room) => room.room_number),
    type: text('type', (room) => room.room_type),
    square_feet: text('square feet', (room) => room.room_sqft),
    bed_type: text('bed type', (room) => room.furniture_bed_type),
  }),
  entry<Facts['property']>('property', 'Property', ({ property }) => property, {
    name: text('name', (property) => property.property_name),
    address: text('address', (property) => property.property_street_address && property.address),
    postal_code: text('postal code', (property) => property.property_postal_code),
    type: text('type', (property) => property.property_type),
    landlord_names: text('names of all landlords', (_, { landlords }) => namesOf(landlords)),
  }),
  entry<SettingsView>('operator', 'Operator', ({ operator }) => operator, {
    name: text('name', (operator) => operator.operator_name),
    address: text('address', (operator) => operator.operator_address),
    uen: text('UEN', (operator) => operator.operator_uen),
    paynow: text('PayNow proxy', (operator) => operator.paynow_proxy),
  }),
  entry('landlord', 'Landlord', ({ landlords }) => landlords[0], PERSON),
  entry<Fact<PropertyLease>>('lease', 'Lease', ({ lease }) => lease, {
    ...CONTRACT,
    good_faith_deposit: money('good faith deposit', (lease) => lease.goodfaith_deposit),
  }),
  list('tenants', 'Tenant', ({ tenants }) => tenants, TENANT),
  list('landlords', 'Landlord', ({ landlords }) => landlords, PERSON),
  list('rent_changes', 'Rent change', ownRentChanges, RENT_CHANGE),
];

export const TODAY = { name: 'today', label: "Today's date" };

export const FIELD_NAMES = new Set([
  TODAY.name,
  ...CATALOGUE.filter(({ isList }) => !isList).flatMap(({ name, fields }) =>
    Object.keys(fields).map((key) => `${name}.${key}`),
  ),
]);

/** The names of the fields of each list's items. */
export const LISTS = new Map(
  CATALOGUE.filter(({ isList }) => isList).map(({ name, fields }) => [name, Object.keys(fields)]),
);

export const needsTenancy = (field: string) => FOR_TENANCIES.includes(field.split('.')[0] ?? '');

/** All that a template can reach, with each field wrapped. */
export function valuesOf(facts: Facts, wrap: Wrap): Record<string, unknown> {
  const { today } = facts;
  return {
    ...Object.fromEntries(CATALOGUE.map((one) => [one.name, one.read(facts, wrap)])),
    today: wrap({ ...TODAY, ...locate(facts.property), value: today, text: writeDay(today) }),
  };
}
