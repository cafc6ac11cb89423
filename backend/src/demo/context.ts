import type { INestApplicationContext } from '@nestjs/common';
import { addDays, addMonths, type Day } from '#common/calendar';
import { firstDayOf, monthOf, shiftMonth } from '#common/months';
import { addDocument, type NewDocument } from '#modules/documents';
import { CreateVendor } from '#modules/people';
import { Dispatcher, type CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import { closingsUntil } from './closings.js';
import { SeededRandom } from './seeded-random.js';
import { Timeline, type PlannedRecord } from './timeline.js';
import { PeopleGenerator } from './people.js';

export const OPERATOR = {
  operator_name: 'Example Co-Living Pte Ltd',
  operator_address: '1 Example Street, #05-01, Singapore 018989',
  operator_uen: '202699999E',
  paynow_proxy: '202699999E',
  xero_tax_type: 'No Tax',
};

export interface Period {
  start_date: Day;
  end_date: Day;
}

export function periodOf(start: Day, months: number): Period {
  return { start_date: start, end_date: addDays(addMonths(start, months), -1) };
}

export interface PlannedRoom {
  record: PlannedRecord;
  /** Such as `MC1 CMR01`. */
  name: string;
  rent: number;
  sleepsTwo: boolean;
  /** The days on which the operator leases the property. */
  available: Period;
}

export interface PlannedTenancy extends Period {
  tenancy: PlannedRecord;
  room: PlannedRoom;
  tenants: PlannedRecord[];
  rent: number;
  bookedOn: Day;
  isRenewal: boolean;
  /** A renewal or a change of room follows, so nobody moves out at the end. */
  isContinued?: boolean;
  stopsPayingOn?: Day;
}

export interface PlannedProperty {
  property: PlannedRecord;
  leasedOn: Day;
  rooms: PlannedRoom[];
  tenancies: PlannedTenancy[];
}

const BILLED_MONTHS = 12;

type PlannedUpload = Omit<NewDocument, 'content' | 'entity_id'> & {
  draw(): Buffer | Promise<Buffer>;
};

/** What the demo's parts plan with. Each module's `demo.ts` receives it. */
export class DemoContext {
  readonly random = new SeededRandom();
  readonly people = new PeopleGenerator(this.random);
  readonly timeline: Timeline;
  readonly dispatcher: Dispatcher;
  /** The first day that is billed. Earlier money is not in the books. */
  readonly billingStart: Day;
  readonly closings: ReturnType<typeof closingsUntil>;

  /* The portfolio, which is planned before the modules' parts. */
  readonly agents: PlannedRecord[] = [];
  readonly properties: PlannedProperty[] = [];
  readonly tenancies: PlannedTenancy[] = [];

  /** By trade. */
  private readonly vendors = new Map<string, PlannedRecord>();

  constructor(
    readonly today: Day,
    readonly app: INestApplicationContext,
  ) {
    this.dispatcher = app.get(Dispatcher);
    this.timeline = new Timeline(today, this.random, this.dispatcher);
    this.billingStart = firstDayOf(shiftMonth(monthOf(today), 1 - BILLED_MONTHS));
    this.closings = closingsUntil(today);
  }

  /** The `bill_from` term that keeps a rent run from billing the days before `billingStart`. */
  billFrom({ start_date }: Period) {
    return start_date < this.billingStart ? { bill_from: this.billingStart } : {};
  }

  /** The same moment, for a step that the colleagues may not take. */
  async asAdministrator(context: CommandContext): Promise<CommandContext> {
    const { id } = await this.app
      .get(Database)
      .selectFrom('staff')
      .select('id')
      .where('role', '=', 'admin')
      .executeTakeFirstOrThrow();
    return { ...context, actor: { id, role: 'admin' } };
  }

  addVendor(company_industry: string, day: Day): PlannedRecord {
    const company_name = `Sample ${company_industry} Services`;
    const vendor = this.timeline.on(day, CreateVendor, () =>
      this.people.payee({ company_name, company_industry }, company_name),
    );
    this.vendors.set(company_industry, vendor);
    return vendor;
  }

  vendorOf(trade: string): PlannedRecord {
    const vendor = this.vendors.get(trade);
    if (!vendor) throw new Error(`The demo has no vendor for ${trade}`);
    return vendor;
  }

  upload(day: Day, owner: PlannedRecord, file: PlannedUpload): PlannedRecord {
    return this.timeline.plan(day, async (context) => {
      const document = { ...file, content: await file.draw(), entity_id: owner.id };
      return (await addDocument(this.dispatcher, context, document)).ids;
    });
  }
}
