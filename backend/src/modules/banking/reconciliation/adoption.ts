import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request } from 'express';
import { sql } from 'kysely';
import { catchError, defer, switchMap, throwError, type Observable } from 'rxjs';
import { action } from '#platform/define';
import {
  Dispatcher,
  Requires,
  SYSTEM,
  type ChangeHandler,
  type UnitOfWork,
} from '#platform/eventing';
import { idsOf, newId } from '#platform/records';
import { Database } from '#platform/storage';
import { BANK_ACCOUNT_RESOURCE, monthClosingRecord } from '#modules/journal';
import {
  AdoptionNeeded,
  checkAdopted,
  createBankAccount,
  findBankAccount,
  makeMainIfFirst,
  needsAdoption,
} from '../accounts/lookup.js';
import { moveToBankAccount } from '../lines/entry-kinds.js';
import { bankLineRecord } from '../lines/record.js';

/*
 * Earlier releases stored an account only as a name on its lines. Before anything depends on the
 * accounts, each name gets a record, and what was matched on it is moved there. No figure of the
 * books changes. The main account is marked last, so an interrupted adoption is simply run again.
 */

const BATCH_SIZE = 200;

/** The id of each name's account, in the order of first import. */
async function accountsOfLines(work: UnitOfWork): Promise<Map<string, string>> {
  const { rows } = await sql<{ name: string }>`
    select bank_account as name from bank_lines group by 1 order by min(number)`.execute(work.db);

  const ids = new Map<string, string>();
  for (const { name } of rows) {
    const account =
      (await findBankAccount(work, name)) ?? (await createBankAccount(work, { name }));
    ids.set(name, account.id);
  }
  return ids;
}

/** Receipts and payments that name no account, and whose first line is not on the main one. */
async function entriesToMove(work: UnitOfWork, mainNames: string[]) {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from (
      select distinct on (record_id) record_id as id, bank_account as name
      from bank_matches join bank_lines on bank_lines.id = line_id
      order by record_id, is_return, bank_lines.number
    ) as matched join (
      select id from receipts where bank_account_id is null
      union all select id from payments where bank_account_id is null
    ) as entry using (id)
    where name <> all(${mainNames}) limit ${BATCH_SIZE}`.execute(work.db);
  return rows;
}

/** Lines that are not on the main account, and whose bank charges are. */
async function linesToMove(work: UnitOfWork, mainNames: string[]) {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, bank_account as name from bank_lines
    where bank_account <> all(${mainNames}) and id in (
      select source_id from journal where account = 'bank' and bank_account_id is null)
    limit ${BATCH_SIZE}`.execute(work.db);
  return rows;
}

@Requires('post')
export class AdoptBankAccounts {}

export const adoptBatch = action(AdoptBankAccounts, async (work) => {
  if (!(await needsAdoption(work.db))) return [];

  const accounts = await accountsOfLines(work);
  const [mainId = ''] = accounts.values();
  const mainNames = [...accounts.keys()].filter((name) => accounts.get(name) === mainId);

  const entries = await entriesToMove(work, mainNames);
  const lines = await linesToMove(work, mainNames);
  await work.prefetch(idsOf([...entries, ...lines]));

  for (const { id, name } of entries) await moveToBankAccount(work, id, accounts.get(name) ?? '');
  for (const { id, name } of lines) {
    const data = { matches: [], adopted_by: accounts.get(name) };
    work.record(bankLineRecord, id, [{ type: 'BankLineMatched', data }]);
  }

  if (Math.max(entries.length, lines.length) < BATCH_SIZE) await makeMainIfFirst(work, mainId);
  return [];
});

/** An adoption would move money between the accounts of a closed month, so it has to come first. */
export const adoptBeforeClosing: ChangeHandler = {
  type: monthClosingRecord,
  onChange: (work) => checkAdopted(work.db),
};

/** The routes that read accounts outside a command, or whose upload cannot be read twice. */
const ADOPTS_FIRST = new RegExp(`^/api/(${BANK_ACCOUNT_RESOURCE}|bank-statements)\\b`, 'i');

/** Adopts at the first request that needs it. A refused command stores nothing, so it is safe to repeat. */
@Injectable()
export class AdoptionInterceptor implements NestInterceptor {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const adoptAndHandle = defer(() => this.adopt()).pipe(switchMap(() => next.handle()));
    if (ADOPTS_FIRST.test(context.switchToHttp().getRequest<Request>().path)) return adoptAndHandle;

    return next
      .handle()
      .pipe(
        catchError((error: unknown) =>
          error instanceof AdoptionNeeded ? adoptAndHandle : throwError(() => error),
        ),
      );
  }

  private async adopt(): Promise<void> {
    const context = { ...SYSTEM, batchId: newId() };
    while (await needsAdoption(this.db)) {
      await this.dispatcher.dispatch(AdoptBankAccounts, {}, context);
    }
  }
}
