import { addDays, dayInSingapore } from '#common/calendar';

/* Valid requests to vary in tests. Every person and address is made up. */

let codesUsed = 0;

export function freshCode() {
  return (++codesUsed).toString(36).toUpperCase().padStart(3, '0');
}

export const LEASE = { start_date: '2025-07-01', end_date: '2027-06-30', monthly_rent: 6200 };

export const named = (contact_first_name, contact_last_name) => ({
  contact_first_name,
  contact_last_name,
});

export function aProperty(overrides = {}) {
  return {
    property_code: freshCode(),
    property_name: 'Marina Court',
    property_type: 'Condominium',
    specs_total_cmr: 2,
    specs_total_mbr: 1,
    lease: LEASE,
    landlords: [{ contact_first_name: 'Mei Ling', contact_last_name: 'Tan' }],
    ...overrides,
  };
}

export function aRoom(property, overrides = {}) {
  return {
    property_id: property.id,
    room_type: 'CMR',
    room_number: `Room ${freshCode()}`,
    room_condition: 'Good',
    vacant: true,
    ...overrides,
  };
}

export const inDays = (days) => addDays(dayInSingapore(), days);

/** Terms between two days that are counted from today. */
export function termsFor(from, to) {
  return { start_date: inDays(from), end_date: inDays(to), monthly_rent: 1450 };
}

export function aTenancy(room, overrides = {}) {
  const tenants = [{ contact_first_name: 'José', contact_last_name: 'Muñoz' }];
  return { room_id: room.id, tenants, ...termsFor(-100, 100), ...overrides };
}

export function aTenant(overrides = {}) {
  const code = freshCode();
  return {
    contact_title: 'Ms',
    contact_first_name: 'Aoife',
    contact_last_name: "O'Brien",
    contact_id_type: 'Passport',
    contact_id_number: `PA${code}`,
    personal_email: `tenant${code}@example.com`,
    personal_phone: '80000013',
    ...(!('room_ids' in overrides) && { applicant: true }),
    ...overrides,
  };
}

/** A property that is leased well before and after today, with a vacant room of each given type. */
export async function homeWithRooms(client, types = ['CMR'], overrides = {}) {
  const property = await client.create(
    'properties',
    aProperty({ lease: termsFor(-999, 999), ...overrides }),
  );
  const rooms = [];
  for (const room_type of types)
    rooms.push(await client.create('rooms', aRoom(property, { room_type })));
  return { property, rooms, room: rooms[0] };
}

/** Names, with a star for the main one. */
export function namesOf(people) {
  return people.map((one) => (one.main_landlord || one.main_tenant ? `${one.name}*` : one.name));
}
