import { addDays, earlier, later, monthsIn, type Day } from '#common/calendar';
import { describeLateFeeRule } from '#common/late-fees';
import { toDollars, type Cents } from '#common/money';
import { isAnniversary, periodStartDay, rentOn } from '#common/rent-periods';
import { counted } from '#common/terms';
import type { SettingsView } from '#modules/administration';
import type { ChargeFields } from '#modules/billing';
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
  renewal?: Fact<Tenancy>;
  charges: Fact<ChargeFields>[];
  /** Those that the renewal has, or would take over. */
  renewalCharges: Fact<ChargeFields>[];
}

export type FieldType = 'text' | 'number' | 'money' | 'day' | 'flag';

/** A field for one record. A condition reads its `value`, and it cannot be printed without a `text`. */
export interface FieldValue {
  name: string;
  label: string;
  type: FieldType;
  value?: string | number | boolean;
  text?: string;
  /** Where to fill it in. */
  resource: string;
  id: string | null;
}

interface Field<Source> {
  label: string;
  type: FieldType;
  read(source: Source, facts: Facts): Pick<FieldValue, 'value' | 'text'>;
}

type Fields<Source> = Record<string, Field<Source>>;

function kind<Value>(type: FieldType, write: (value: Value) => Pick<FieldValue, 'value' | 'text'>) {
  return <Source>(
    label: string,
    pick: (source: Source, facts: Facts) => Value | null | undefined,
  ): Field<Source> => ({
    label,
    type,
    read(source, facts) {
      const value = pick(source, facts);
      return value == null || value === '' ? {} : write(value);
    },
  });
}

const text = kind<string>('text', (value) => ({ value, text: value }));
const number = kind<number>('number', (value) => ({ value, text: String(value) }));
/** A part month counts in a condition, but a rounded figure would misstate the term. */
const months = kind<number>('number', (value) => ({
  value,
  text: Number.isInteger(value) ? String(value) : undefined,
}));
const money = kind<Cents>('money', (cents) => ({
  value: toDollars(cents),
  text: writeMoney(cents),
}));
const day = kind<Day>('day', (value) => ({ value, text: writeDay(value) }));
const flag = kind<boolean>('flag', (value) => ({ value, text: value ? 'Yes' : 'No' }));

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

const termOf = ({ start_date, end_date }: Contract) =>
  end_date ? monthsIn(start_date, end_date) : null;

/** `12 months`, or the last day if that would not be exact. */
function describeLength(contract: Contract) {
  const term = termOf(contract) ?? NaN;
  if (Number.isInteger(term)) return counted(term, 'month');
  return contract.end_date ? `Until ${writeDay(contract.end_date)}` : 'Until ended by notice';
}

/** `Parking: S$80.00 a month`, with its days where they are not those of the tenancy. */
function describeCharge(charge: ChargeFields, { tenancy }: Facts): string {
  const { description, amount, frequency, start_date: first, end_date: last } = charge;
  return joined(
    ' ',
    `${description}:`,
    amount < 0 ? `a discount of ${writeMoney(-amount)}` : writeMoney(amount),
    frequency === 'monthly' ? 'a month' : 'once',
    first > (tenancy?.start_date ?? '')
      ? `${frequency === 'monthly' ? 'from' : 'on'} ${writeDay(first)}`
      : null,
    last && last !== tenancy?.end_date ? `until ${writeDay(last)}` : null,
  );
}

const describeCharges = (charges: ChargeFields[], facts: Facts) =>
  charges.map((charge) => describeCharge(charge, facts)).join('; ');

const CHARGE: Fields<ChargeFields> = {
  summary: text('in words', describeCharge),
  description: text('description', (charge) => charge.description),
  amount: money('amount', (charge) => charge.amount),
  monthly: flag('is monthly', (charge) => charge.frequency === 'monthly'),
  start_date: day('start date', (charge) => charge.start_date),
  end_date: day('end date', (charge) => charge.end_date),
};

const CONTRACT: Fields<Contract> = {
  number: text('number', (contract) => contract.display_id),
  start_date: day('start date', (contract) => contract.start_date),
  end_date: day('end date', (contract) => contract.end_date),
  term: months('term, if it is whole months', termOf),
  monthly_rent: money('monthly rent at the start', (one) => rentIn(one, one.start_date)),
  current_rent: money('monthly rent today', (contract, { today }) => rentIn(contract, today)),
  final_rent: money('monthly rent at the end', (one) =>
    one.end_date ? rentIn(one, one.end_date) : null,
  ),
  rent_changes: text('rent changes', (one) => writeList(rentChangesOf(one).map(describeChange))),
  security_deposit: money('security deposit', (contract) => contract.security_deposit),
  payment_day: number('payment day', (contract) =>
    isAnniversary(contract as Tenancy) ? periodStartDay(contract) : (contract.payment_day ?? 1),
  ),
  payment_method: text('payment method', (contract) => contract.payment_method),
  utilities_included: text('utilities included', (contract) => contract.utilities_included),
  furnishing: text('furnishing status', (contract) => contract.furnishing_status),
  minor_repair_cap: money('minor repair cap', (contract) => contract.minor_repair_cap),
  renewal_option: text('renewal option', (contract) => contract.renewal_option),
  renewal_months: number('renewal months', (contract) => contract.renewal_months),
  renewal_start_date: day('first day of a renewal', (one, { tenancy, renewal }) =>
    one === tenancy && renewal ? renewal.start_date : one.end_date && addDays(one.end_date, 1),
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
    const names = {
      name: `${owner.name}.${key}`,
      label: `${owner.label}: ${field.label}`,
      type: field.type,
    };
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
  fields: Record<string, { label: string; type: FieldType }>;
  read(facts: Facts, wrap: Wrap): unknown;
}

const FOR_TENANCIES = ['tenant', 'tenants', 'tenancy', 'room', 'charges'];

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
    charges: text('charges and discounts', (_, facts) => describeCharges(facts.charges, facts)),
    rolling: flag('is rolling', (tenancy) => Boolean(tenancy.rolling)),
    is_renewal: flag('continues an earlier one', (tenancy) => Boolean(tenancy.renews_id)),
    offered_rent: money('rent offered for a renewal', (tenancy) => tenancy.offered_rent),
    renewal_rent: money('rent of the renewal, or as offered', (tenancy, { renewal }) =>
      renewal ? rentIn(renewal, renewal.start_date) : tenancy.offered_rent,
    ),
    renewal_term: text('length of the renewal', ({ renewal_months: option }, { renewal }) =>
      renewal ? describeLength(renewal) : option ? counted(option, 'month') : null,
    ),
    renewal_charges: text('charges and discounts on renewal', (_, facts) =>
      describeCharges(facts.renewalCharges, facts),
    ),
    payment_reference: text('payment reference', (tenancy) => tenancy.payment_reference),
    occupants: number('occupants', (tenancy) => tenancy.occupants_number),
    utility_cap: money('utility cap', (tenancy) => tenancy.utility_cap),
    termination_allowed: flag('termination allowed', (tenancy) => tenancy.termination_allowed),
    notice_days: number('notice days', (tenancy) => tenancy.termination_notice_days),
    penalty_amount: money('penalty amount', (tenancy) => tenancy.termination_penalty_amount),
  }),
  entry<Room>('room', 'Room', ({ room }) => room, {
    number: text('number', (room) => room.room_number),
    type: text('type', (room) => room.room_type),
    square_feet: number('square feet', (room) => room.room_sqft),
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
    late_fee: text('late fee', (operator) => describeLateFeeRule(operator)?.replace('$', 'S$$')),
  }),
  entry('landlord', 'Landlord', ({ landlords }) => landlords[0], PERSON),
  entry<Fact<PropertyLease>>('lease', 'Lease', ({ lease }) => lease, {
    ...CONTRACT,
    good_faith_deposit: money('good faith deposit', (lease) => lease.goodfaith_deposit),
  }),
  list('tenants', 'Tenant', ({ tenants }) => tenants, TENANT),
  list('landlords', 'Landlord', ({ landlords }) => landlords, PERSON),
  list('rent_changes', 'Rent change', ownRentChanges, RENT_CHANGE),
  list<ChargeFields>('charges', 'Charge', ({ charges }) => charges, CHARGE),
];

export const TODAY = { name: 'today', label: "Today's date", type: 'day' } as const;

export const FIELD_TYPES = new Map<string, FieldType>([
  [TODAY.name, TODAY.type],
  ...CATALOGUE.filter(({ isList }) => !isList).flatMap(({ name, fields }) =>
    Object.entries(fields).map(([key, { type }]) => [`${name}.${key}`, type] as const),
  ),
]);

/** The fields of each list's items. */
export const LISTS = new Map(
  CATALOGUE.filter(({ isList }) => isList).map(({ name, fields }) => [
    name,
    new Map(Object.entries(fields)),
  ]),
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
