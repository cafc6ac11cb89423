import 'reflect-metadata';
import { sql } from 'kysely';
import { AccessRecovery } from '#modules/administration';
import { Database } from '#platform/storage';
import { withApp } from '../../../backend/src/maintenance.js';
import { withService } from '../../cli/service.js';
import { readSettings } from '../../cli/settings.js';
import { say } from '../../support/programs.js';
import { ADMIN } from '../product.js';
import { enterBooks } from './books.js';
import { enterDailyWork } from './daily-work.js';
import { enterEnquiries } from './enquiries.js';
import { Entry } from './entry.js';
import { enterFitOut } from './fit-out.js';
import { enterMonthEnd } from './month-end.js';
import { enterPaperwork } from './paperwork.js';
import { enterProperties } from './properties.js';
import { enterTenancies } from './tenancies.js';

/** A made-up business and its books, entered through the ordinary commands. */
export async function enterBusiness(entry: Entry, roomCount: number): Promise<void> {
  say('  Properties and tenancies');
  const stays = await enterTenancies(entry, await enterProperties(entry, roomCount));
  await enterBooks(entry, stays);
  say('  The bank statements');
  await enterMonthEnd(entry);
  say('  Documents and enquiries');
  await enterPaperwork(entry, stays);
  await enterEnquiries(entry, roomCount);
}

export function buildPortfolio(dataDir: string, rooms: number): Promise<void> {
  say(`Entering a portfolio of ${rooms.toLocaleString('en')} rooms…`);

  return withService(readSettings({ DATA_DIR: dataDir, LOG_LEVEL: 'warn' }), ({ settings }) =>
    withApp(settings, async (app) => {
      const db = app.get(Database);
      await app.get(AccessRecovery).ensureAdministrator(ADMIN.email, ADMIN.password);
      const { id } = await db.selectFrom('staff').select('id').executeTakeFirstOrThrow();

      const entry = new Entry(app, id);
      await enterBusiness(entry, rooms);
      await enterDailyWork(entry);
      await enterFitOut(entry);
      // In a real year, autovacuum would have had the time to do this.
      await sql`vacuum analyze`.execute(db);
    }),
  );
}
