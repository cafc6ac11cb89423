import fc from 'fast-check';

/* Random steps of a working day. Their values come from small pools, so that many of them clash. */

const index = fc.nat(20);
const code = fc.constantFrom('A', 'a', 'B', 'C', 'É', 'é', 'D');
const text = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 8 }), fc.constant("O'Brien 50%"));
const money = fc.integer({ min: 100, max: 999_999_999 }).map((cents) => cents / 100);
const day = fc
  .integer({ min: 1, max: 12 })
  .map((month) => `2026-${String(month).padStart(2, '0')}-01`);
const roomNumber = fc.constantFrom('CMR01', 'cmr01', 'CMR02', 'MBR01', 'Loft');

const period = fc
  .tuple(day, day)
  .map((days) => ({ start_date: days.sort()[0], end_date: days[1] }));
const lease = fc.tuple(period, money).map(([dates, rent]) => ({ ...dates, monthly_rent: rent }));

/** A step's `request` returns [method, path, body], given a way to pick existing records. */
const step = (name, parts, request) =>
  fc.tuple(...parts).map((values) => ({
    name,
    request: (pick) => request(pick, ...values),
    toString: () => `${name} ${JSON.stringify(values)}`,
  }));

const people = fc.array(fc.oneof(index, text), { minLength: 1, maxLength: 3 });
const entriesFor = (resource) => (pick, entries) =>
  entries.map((entry) =>
    typeof entry === 'number' && pick(resource, entry)
      ? { id: pick(resource, entry) }
      : { contact_first_name: `Person ${entry}` },
  );
const landlords = entriesFor('landlords');
const tenants = entriesFor('tenants');
const roomType = fc.constantFrom('CMR', 'CMR', 'Whole Unit');

export const DELETABLE = [
  'properties',
  'property-leases',
  'rooms',
  'tenancies',
  'landlords',
  'tenants',
];

export const createProperty = step(
  'create property',
  [code, text, lease, people],
  (pick, ...values) => {
    const [property_code, name, terms, entries] = values;
    const fields = { property_code, property_name: `Home ${name}`, property_type: 'Other' };
    const parts = { lease: terms, landlords: landlords(pick, entries) };
    return ['POST', 'properties', { ...fields, specs_total_cmr: 2, specs_total_mbr: 1, ...parts }];
  },
);

export const action = fc.oneof(
  createProperty,
  step('correct property', [index, code, fc.option(text), lease], (pick, at, ...values) => {
    const [property_code, property_notes, terms] = values;
    const changes = { property_code, property_notes, lease: terms };
    return ['PUT', `properties/${pick('properties', at)}`, changes];
  }),
  step('change landlords', [index, people], (pick, at, entries) => [
    'PUT',
    `properties/${pick('properties', at)}`,
    { landlords: landlords(pick, entries) },
  ]),
  step('add lease', [index, lease], (pick, at, terms) => [
    'POST',
    'property-leases',
    { property_id: pick('properties', at), ...terms },
  ]),
  step('bulk create', [index], (pick, at) => [
    'POST',
    'rooms/bulk',
    { property_id: pick('properties', at), room_condition: 'Good' },
  ]),
  step('create room', [index, roomNumber], (pick, at, room_number) => {
    const fields = { room_number, room_type: 'CMR', room_condition: 'Fair', vacant: true };
    return ['POST', 'rooms', { property_id: pick('properties', at), ...fields }];
  }),
  step('renumber room', [index, roomNumber], (pick, at, room_number) => [
    'PUT',
    `rooms/${pick('rooms', at)}`,
    { room_number },
  ]),
  step('retype room', [index, roomType], (pick, at, room_type) => [
    'PUT',
    `rooms/${pick('rooms', at)}`,
    { room_type },
  ]),
  step('let room', [index, lease, people], (pick, at, terms, entries) => [
    'POST',
    'tenancies',
    { room_id: pick('rooms', at), tenants: tenants(pick, entries), ...terms },
  ]),
  step('create let room', [index, roomNumber, roomType, lease, people], (pick, at, ...values) => {
    const [room_number, room_type, terms, entries] = values;
    const fields = {
      property_id: pick('properties', at),
      room_number,
      room_type,
      room_condition: 'Good',
    };
    return ['POST', 'rooms', { ...fields, lease: terms, tenants: tenants(pick, entries) }];
  }),
  step('correct tenancy', [index, lease, people], (pick, at, terms, entries) => [
    'PUT',
    `tenancies/${pick('tenancies', at)}`,
    { ...terms, tenants: tenants(pick, entries) },
  ]),
  step('assign room', [index, index, text], (pick, at, room, alternate_name) => [
    'PUT',
    `tenants/${pick('tenants', at)}`,
    { room_ids: [pick('rooms', room)], alternate_contacts: [{ alternate_name }] },
  ]),
  step('delete', [fc.constantFrom(...DELETABLE), index], (pick, resource, at) => [
    'DELETE',
    `${resource}/${pick(resource, at)}`,
  ]),
  step('restore', [index], (pick, at) => ['POST', `${pick('deleted', at)}/restore`]),
);
