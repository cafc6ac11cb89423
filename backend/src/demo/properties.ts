import { addDays, type Day } from '#common/calendar';
import { formatDollars, sumOf, toCents, toDollars } from '#common/money';
import { stampDuty } from '#common/singapore/leases';
import { BulkCreateRooms, CorrectRoom } from '#modules/leasing';
import { AddPropertyLease, CreateProperty, describePeriod } from '#modules/portfolio';
import type { PlannedRecord } from './timeline.js';
import { LOSS_MAKING_PROPERTY, SPARE_ROOM, type PropertyData } from './property-data.js';
import { planTenancies } from './tenancies.js';
import {
  periodOf,
  type DemoContext,
  type Period,
  type PlannedProperty,
  type PlannedRoom,
} from './context.js';
import { specimenPdf } from './specimen-files.js';

const ROOM_KINDS = [
  { type: 'CMR', rentFactor: 1, sqft: 110, bed: 'Super Single' },
  { type: 'MBR', rentFactor: 1.45, sqft: 200, bed: 'Queen' },
  { type: 'STU', rentFactor: 1.65, sqft: 280, bed: 'Queen' },
];

/** The landlord's share of what the rooms bring in when all are let. */
const rentShareOf = (data: PropertyData) => (data.code === LOSS_MAKING_PROPERTY ? 0.98 : 0.64);
const RENOVATION_DAYS = 20;

const roundTo50 = (dollars: number) => Math.round(dollars / 50) * 50;

function roomsOf(data: PropertyData) {
  return ROOM_KINDS.flatMap((kind, index) =>
    Array.from({ length: data.rooms[index] ?? 0 }, (_, number) => ({
      ...kind,
      name: `${data.code} ${kind.type}0${number + 1}`,
      rent: roundTo50(data.roomRent * kind.rentFactor),
    })),
  );
}

function leaseTerms(demo: DemoContext, period: Period, rent: number, signedOn: Day) {
  const { today } = demo;
  const dutyPaidOn = addDays(signedOn, 10);

  return {
    ...period,
    ...demo.billFrom(period),
    monthly_rent: rent,
    security_deposit: rent * 2,
    deposit_months: 2,
    payment_day: Number(period.start_date.slice(8)),
    payment_method: 'Bank Transfer',
    renewal_option: 'Yes',
    renewal_months: 12,
    minor_repair_cap: 200,
    utilities_included: 'No',
    renovation_allowed: 'Yes',
    furniture_included: 'No',
    furnishing_status: 'Partially Furnished',
    signed_date: signedOn,
    stamp_duty_amount: toDollars(stampDuty(toCents(rent), period.start_date, period.end_date)),
    stamp_duty_status: dutyPaidOn < today ? 'paid' : 'pending',
    stamp_duty_paid_date: dutyPaidOn < today ? dutyPaidOn : null,
  };
}

function propertyFields({ random, people }: DemoContext, data: PropertyData, day: Day) {
  const [cmr, mbr, stu] = data.rooms;
  const isFlat = data.type === 'Condominium' || data.type === 'Apartment';
  const twoDigits = (max: number) => String(random.between(2, max)).padStart(2, '0');

  return {
    property_code: data.code,
    property_name: data.name,
    property_type: data.type,
    operational_status: data.leasedDaysAgo < RENOVATION_DAYS ? 'renovation' : 'active',
    property_street_address: `${random.between(2, 98)} ${data.street}`,
    property_postal_code: data.sector + random.digits(4),
    ...(isFlat && { property_floor_number: twoDigits(24), property_unit_number: twoDigits(12) }),
    specs_total_cmr: cmr,
    specs_total_mbr: mbr,
    specs_total_stu: stu,
    specs_total_bedrooms: cmr + mbr + stu,
    specs_total_sqft: (cmr + mbr + stu) * 260 + random.between(15, 40) * 10,
    specs_higher_cap_registered: cmr + mbr + stu > 4,
    acquisition_source: random.pick(['Agent', 'Agent', 'Referral', 'Listing']),
    acquisition_viewing_date: addDays(day, -random.between(14, 40)),
    acquisition_keys_received_date: day,
    landlords: random.percent(25) ? [people.landlord(), people.landlord()] : [people.landlord()],
  };
}

function uploadLease(
  demo: DemoContext,
  data: PropertyData,
  property: PlannedRecord,
  lease: ReturnType<typeof leaseTerms>,
) {
  const year = lease.start_date.slice(0, 4);
  const terms = {
    Property: data.name,
    Term: describePeriod(lease),
    'Monthly rent': formatDollars(lease.monthly_rent),
  };
  demo.upload(lease.signed_date, property, {
    entity_type: 'property',
    document_type: 'Landlord TA',
    document_title: `Lease of ${data.name}, ${year}`,
    file_name: `${data.code} lease ${year}.pdf`,
    signing_status: lease.end_date < demo.today ? 'expired' : 'signed',
    draw: () => specimenPdf('Lease Agreement', terms),
  });
}

/** Plans a property with its lease, any renewal, its rooms and their tenancies. */
export function planProperty(
  demo: DemoContext,
  data: PropertyData,
  agent: PlannedRecord,
): PlannedProperty {
  const { timeline, random } = demo;
  const day = timeline.daysAgo(data.leasedDaysAgo);
  const rooms = roomsOf(data);
  const rent = roundTo50(sumOf(rooms, (room) => room.rent) * rentShareOf(data));
  const first = periodOf(day, data.leasedDaysAgo > 650 ? 24 : 36);

  const details = {
    ...propertyFields(demo, data, day),
    lease: leaseTerms(demo, first, rent, day),
  };
  const property = timeline.on(day, CreateProperty, () => ({
    ...details,
    acquisition_agent_id: details.acquisition_source === 'Agent' ? agent.id : null,
  }));
  uploadLease(demo, data, property, details.lease);

  const available = { ...first };
  const renewedOn = addDays(first.end_date, -30);
  if (renewedOn < demo.today) {
    const renewal = periodOf(addDays(first.end_date, 1), 24);
    const lease = leaseTerms(demo, renewal, roundTo50(rent * 1.04), renewedOn);
    timeline.on(renewedOn, AddPropertyLease, () => ({ ...lease, property_id: property.id }));
    uploadLease(demo, data, property, lease);
    available.end_date = renewal.end_date;
  }

  const settings = { room_condition: 'Excellent', digital_lock: random.percent(80) };
  const created = timeline.on(day, BulkCreateRooms, () => ({
    ...settings,
    property_id: property.id,
  }));
  const plannedRooms = rooms.map(
    ({ name, type, sqft, bed, rent: roomRent }, index): PlannedRoom => {
      const record = created.nth(index);
      const measured = { room_sqft: sqft + random.between(0, 6) * 5, furniture_bed_type: bed };
      timeline.on(addDays(day, 1), CorrectRoom, () => measured, record);

      const end_date =
        name === SPARE_ROOM.name
          ? timeline.daysAgo(SPARE_ROOM.freeSinceDaysAgo)
          : available.end_date;
      const sleepsTwo = type !== 'CMR';
      return { record, name, rent: roomRent, sleepsTwo, available: { ...available, end_date } };
    },
  );

  const tenancies = plannedRooms.flatMap((room) => planTenancies(demo, room));
  return { property, leasedOn: day, rooms: plannedRooms, tenancies };
}
