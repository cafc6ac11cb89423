import 'reflect-metadata';
import type { INestApplicationContext, Type } from '@nestjs/common';
import { sql } from 'kysely';
import { SeededRandom } from '../../backend/src/demo/seeded-random.js';
import { PeopleGenerator } from '../../backend/src/demo/people.js';
import { withApp } from '../../backend/src/maintenance.js';
import { AccessRecovery } from '#modules/administration';
import { CreateCharge, RecordPayment, RecordReceipt, RentRunner } from '#modules/billing';
import { BulkCreateRooms, ChangeTenancyRent, CreateTenant, LetRoom } from '#modules/leasing';
import { CreateProperty } from '#modules/portfolio';
import type { CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import { addDays, addMonths, dayInSingapore } from '#common/calendar';
import { firstDayOf, monthOf, shiftMonth, type Month } from '#common/months';
import { withService } from '../cli/service.js';
import { readSettings } from '../cli/settings.js';
import { say } from '../support/programs.js';
import { enterDailyWork } from './daily-work.js';
import { enterFitOut } from './fit-out.js';
import { enterMonthEnd } from './month-end.js';
import { ADMIN } from './product.js';
import { sendEach } from './send-each.js';

const ROOMS_PER_PROPERTY = 5;
const MONTHS_OF_BOOKS = 12;

const STREETS = ['Marina', 'Orchard', 'Bedok', 'Novena', 'Tiong', 'Clementi', 'Kallang', 'Bishan'];
const BUILDINGS = ['Court', 'Heights', 'Gardens', 'Residences', 'View'];

/** Each with the percentage of tenancies that have it. */
const CHARGES = [
  [30, 'Parking', 80, 'monthly'],
  [10, 'Loyalty discount', -50, 'monthly'],
  [15, 'Referral discount', -200, 'once'],
] as const;

/**
 * A made-up business, entered through the ordinary commands. Each property has five rooms, all let,
 * and ten contacts: a landlord, six tenants and three applicants.
 */
export class Portfolio {
  private readonly random = new SeededRandom();
  private readonly people = new PeopleGenerator(this.random);
  private readonly today = dayInSingapore();
  private readonly booksOpen = firstDayOf(shiftMonth(monthOf(this.today), 1 - MONTHS_OF_BOOKS));

  constructor(
    private readonly app: INestApplicationContext,
    private readonly context: CommandContext,
  ) {}

  async enter(roomCount: number): Promise<void> {
    const homes = Array.from({ length: roomCount / ROOMS_PER_PROPERTY }, (_, home) => home);
    const properties = await this.each(homes, CreateProperty, (home) => this.property(home));
    const rooms = await this.each(properties, BulkCreateRooms, (property_id) => ({
      property_id,
      room_condition: 'Good',
    }));
    await this.addTerms(
      await this.each(rooms, LetRoom, (room, index) => this.tenancy(room, index)),
    );
    await this.each([...homes, ...homes, ...homes], CreateTenant, () => ({
      ...this.people.tenant(this.today, this.today),
      applicant: true,
    }));

    for (let months = 0; months < MONTHS_OF_BOOKS; months++) {
      await this.billAndSettle(shiftMonth(monthOf(this.booksOpen), months));
    }
    await enterMonthEnd(this.app, this.context, shiftMonth(monthOf(this.today), -1));
  }

  private property(home: number) {
    const { random } = this;
    const end_date = addDays(this.today, random.between(400, 1100));
    const monthly_rent = random.between(50, 75) * 100;
    const deposit = { security_deposit: 2 * monthly_rent, deposit_paid_date: this.booksOpen };

    return {
      property_code: home.toString(36).padStart(3, '0'),
      property_name: `${random.pick(STREETS)} ${random.pick(BUILDINGS)} ${home + 1}`,
      property_type: 'Condominium',
      specs_total_cmr: ROOMS_PER_PROPERTY - 1,
      specs_total_mbr: 1,
      lease: { start_date: this.booksOpen, end_date, monthly_rent, ...deposit },
      landlords: [this.people.landlord()],
    };
  }

  /** All of them reach into next month, so that its rent run has every tenancy to bill. */
  private tenancy(room_id: string, index: number) {
    const end_date = addDays(addMonths(this.today, 2), this.random.between(0, 300));
    const monthly_rent = this.random.between(100, 190) * 10;
    const tenant = () => this.people.tenant(this.booksOpen, end_date);
    const isCouple = index % ROOMS_PER_PROPERTY === 0;
    const anniversary = {
      billing_cycle: 'anniversary',
      start_date: addDays(this.booksOpen, this.random.between(1, 27)),
    };

    return {
      room_id,
      tenants: [{ ...tenant(), main_tenant: true }, ...(isCouple ? [tenant()] : [])],
      start_date: this.booksOpen,
      ...(this.random.percent(40) && anniversary),
      ...(this.random.percent(15) ? { rolling: true } : { end_date }),
      monthly_rent,
      security_deposit: monthly_rent,
    };
  }

  /** Rent changes, parking and discounts, each on its own share of the tenancies. */
  private async addTerms(tenancies: string[]): Promise<void> {
    const { random } = this;
    const some = (percent: number) => tenancies.filter(() => random.percent(percent));
    const day = () => addDays(this.booksOpen, random.between(28, 380));

    await this.each(some(25), ChangeTenancyRent, (id) => ({ id, from: day(), monthly_rent: 1995 }));
    for (const [percent, description, amount, frequency] of CHARGES) {
      await this.each(some(percent), CreateCharge, (tenancy_id) => {
        const start_date = frequency === 'once' ? day() : this.booksOpen;
        return { tenancy_id, description, amount, frequency, start_date };
      });
    }
  }

  /** Bills a month and settles it, but for one invoice in a hundred, which is left in arrears. */
  private async billAndSettle(month: Month): Promise<void> {
    say(`  ${month}`);
    await this.app.get(RentRunner).run({ month }, this.context);

    const db = this.app.get(Database);
    const date = firstDayOf(month);
    const invoices = await db
      .selectFrom('invoices')
      .select(['tenancy_id', 'total as amount'])
      .where('month', '=', month)
      .execute();
    const paid = invoices.filter(() => this.random.percent(99));
    await this.each(paid, RecordReceipt, (invoice) => ({ ...invoice, date }));

    const bills = await db
      .selectFrom('bills')
      .select(['id as bill_id', 'amount'])
      .where('month', '=', month)
      .execute();
    await this.each(bills, RecordPayment, (bill) => ({ ...bill, date }));
  }

  private each<Item>(
    items: Item[],
    command: Type<object>,
    inputFor: (item: Item, index: number) => object,
  ): Promise<string[]> {
    return sendEach(this.app, this.context, items, command, inputFor);
  }
}

export function buildPortfolio(dataDir: string, rooms: number): Promise<void> {
  say(`Entering a portfolio of ${rooms.toLocaleString('en')} rooms…`);

  return withService(readSettings({ DATA_DIR: dataDir, LOG_LEVEL: 'warn' }), ({ settings }) =>
    withApp(settings, async (app) => {
      const db = app.get(Database);
      await app.get(AccessRecovery).ensureAdministrator(ADMIN.email, ADMIN.password);
      const { id } = await db.selectFrom('staff').select('id').executeTakeFirstOrThrow();

      const context: CommandContext = { actor: { id, role: 'admin' } };
      await new Portfolio(app, context).enter(rooms);
      await enterDailyWork(app, { id });
      await enterFitOut(app, context);
      // In a real year, autovacuum would have had the time to do this.
      await sql`vacuum analyze`.execute(db);
    }),
  );
}
