import { addDays, monthsIn, type Day } from '#common/calendar';
import { formatDollars } from '#common/money';
import { CorrectTenant, CreateTenant, LetRoom, RenewTenancy } from '#modules/leasing';
import { describePeriod } from '#modules/portfolio';
import type { PlannedRecord } from './timeline.js';
import {
  periodOf,
  type DemoContext,
  type Period,
  type PlannedRoom,
  type PlannedTenancy,
} from './context.js';
import { specimenCardPng, specimenPdf } from './specimen-files.js';

type Terms = Period & { monthly_rent: number; security_deposit: number };

/** Only the tenancies booked within this many days have documents. */
const DOCUMENTS_KEPT_DAYS = 100;

const STANDARD_TERMS = {
  deposit_months: 1,
  payment_day: 1,
  payment_method: 'PayNow',
  utilities_included: 'Partial',
  utility_cap: 80,
  minor_repair_cap: 100,
  furniture_included: 'Yes',
  furnishing_status: 'Fully Furnished',
  renewal_option: 'Yes',
  renewal_months: 6,
  termination_allowed: true,
  termination_notice_days: 30,
};

const PASS_FIELDS = ['visa_expiry_date', 'student_pass_expiry_date'];

interface Resident {
  record: PlannedRecord;
  /** The field for the expiry of the resident's pass, if they need a pass. */
  passField?: string;
}

function newTenants(demo: DemoContext, room: PlannedRoom, day: Day, stay: Period): Resident[] {
  const count = room.sleepsTwo && demo.random.percent(30) ? 2 : 1;

  return Array.from({ length: count }, () => {
    const details = { ...demo.people.tenant(day, stay.end_date), applicant: true };
    return {
      record: demo.timeline.on(day, CreateTenant, () => details),
      passField: PASS_FIELDS.find((field) => field in details),
    };
  });
}

/** Extends each resident's pass beyond the end of a renewed stay. */
function renewPasses(
  { timeline, random }: DemoContext,
  residents: Resident[],
  day: Day,
  stay: Period,
) {
  for (const { record, passField } of residents) {
    if (!passField) continue;
    const pass = { [passField]: addDays(stay.end_date, random.between(20, 400)) };
    timeline.on(day, CorrectTenant, () => pass, record);
  }
}

function uploadDocuments(demo: DemoContext, tenancy: PlannedTenancy) {
  const { room, rent, tenants, bookedOn: day } = tenancy;
  if (day < demo.timeline.daysAgo(DOCUMENTS_KEPT_DAYS)) return;

  const terms = {
    Room: room.name,
    Term: describePeriod(tenancy),
    'Monthly rent': formatDollars(rent),
  };
  demo.upload(day, room.record, {
    entity_type: 'room',
    document_type: 'Tenant TA',
    document_title: `Tenancy agreement, ${room.name}`,
    file_name: `${room.name} ${tenancy.start_date}.pdf`,
    signing_status: day > demo.timeline.daysAgo(8) ? 'pending_signature' : 'signed',
    draw: () => specimenPdf('Tenancy Agreement', terms),
  });

  for (const tenant of tenants.filter(() => demo.random.percent(25))) {
    demo.upload(day, tenant, {
      entity_type: 'tenant',
      document_type: 'ID Document',
      document_title: 'Identity card (specimen)',
      file_name: 'identity card.png',
      draw: specimenCardPng,
    });
  }
}

function letRoom(
  demo: DemoContext,
  room: PlannedRoom,
  day: Day,
  terms: Terms,
  tenants: PlannedRecord[],
) {
  const spansBillingStart =
    terms.start_date < demo.billingStart && terms.end_date >= demo.billingStart;

  return demo.timeline.on(day, LetRoom, () => ({
    room_id: room.record.id,
    tenants: tenants.map(({ id }) => ({ tenant_id: id })),
    occupants_number: tenants.length,
    ...terms,
    ...demo.billFrom(terms),
    ...(spansBillingStart && { deposit_paid_date: day }),
    ...STANDARD_TERMS,
  }));
}

/** Plans a room's successive tenancies, some of them renewals, up to the last that is booked. */
export function planTenancies(demo: DemoContext, room: PlannedRoom): PlannedTenancy[] {
  const { timeline, random } = demo;
  const tenancies: PlannedTenancy[] = [];
  let start = addDays(room.available.start_date, random.between(22, 45));
  let staying: Resident[] = [];

  for (let rent = room.rent; ; rent += random.pick([0, 50, 50])) {
    // Early enough that a rent run comes before the move-in.
    const bookedOn = addDays(start, -random.between(17, 21));
    const stay = periodOf(start, random.pick([6, 9, 12, 12, 12]));
    if (stay.end_date > room.available.end_date) stay.end_date = room.available.end_date;
    if (bookedOn >= demo.today || monthsIn(start, stay.end_date) < 3) return tenancies;

    renewPasses(demo, staying, bookedOn, stay);
    const renewed = staying.length > 0 ? tenancies.at(-1) : undefined;
    const residents = renewed ? staying : newTenants(demo, room, bookedOn, stay);
    const tenants = residents.map(({ record }) => record);

    const price = { monthly_rent: rent, security_deposit: rent };
    const renewal = { ...price, end_date: stay.end_date };
    const tenancy = renewed
      ? timeline.on(bookedOn, RenewTenancy, () => renewal, renewed.tenancy)
      : letRoom(demo, room, bookedOn, { ...stay, ...price }, tenants);
    const planned = { ...stay, tenancy, room, tenants, rent, bookedOn, isRenewal: !!renewed };
    uploadDocuments(demo, planned);

    if (renewed) renewed.isContinued = true;
    tenancies.push(planned);

    staying = stay.end_date >= demo.billingStart && random.percent(30) ? residents : [];
    start = addDays(stay.end_date, staying.length > 0 ? 1 : random.between(3, 45));
  }
}
