import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import { toCents, type Cents } from '#common/money';
import type { Db } from '#platform/storage';
import type { StatementLine } from '../lines/bank-line.js';
import { hashOf, identityOf, occurrenceCounter, partsOf, type FileLine } from './fingerprints.js';

/** How long a transfer may have been pending. */
const PENDING_DAYS = 7;

/** A file is a copy if it has this many distinct lines, and another account has all their figures. */
const MIN_LINES_OF_A_COPY = 3;

interface StoredLine {
  display_id: string;
  statement_id: string;
  bank_account: string;
  date: Day;
  amount: Cents;
  fingerprint: string;
}

export interface DuplicateCheck {
  line: FileLine;
  /** The stored line that this line duplicates. */
  stored?: StoredLine;
  /** A stored line that this line may duplicate. */
  repeats?: { reason: 'reworded' | 'misread' | 'elsewhere'; line: StoredLine };
}

const figuresOf = ({ date, amount }: { date: Day; amount: Cents }) => `${date} ${amount}`;

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}

/** The stored lines of one account. Each can be paired with only one line of the file. */
class AccountLines {
  private readonly byHash = new Map<string, StoredLine>();
  private readonly byHashWithoutRemarks = new Map<string, StoredLine[]>();
  private readonly byFigures = new Map<string, StoredLine[]>();
  private readonly byIdentity = new Map<string, StoredLine[]>();
  private readonly taken = new Set<StoredLine>();

  constructor(
    private readonly bank_account: string,
    lines: StoredLine[] = [],
  ) {
    for (const line of lines) {
      const { own, withoutRemarks } = partsOf(line.fingerprint);
      this.byHash.set(own, line);
      append(this.byFigures, figuresOf(line), line);
      for (const hash of withoutRemarks) append(this.byHashWithoutRemarks, hash, line);
    }
  }

  /** Every occurrence of one identity. */
  identical(identity: string): StoredLine[] {
    const lines: StoredLine[] = [];
    for (;;) {
      const line = this.byHash.get(hashOf(identity, lines.length + 1));
      if (!line) return lines;
      lines.push(line);
    }
  }

  /** Pairs the file's lines with their stored duplicates, making the most certain pairs first. */
  async pair(lines: FileLine[]): Promise<Map<FileLine, StoredLine>> {
    const pairs = new Map<FileLine, StoredLine>();
    const passes: ((line: FileLine) => StoredLine | undefined)[] = [
      (line) => this.withDescription(line, [line.description]),
      (line) => this.withDescription(line, line.withoutRemarks),
      (line) => this.withRemarks(line),
      (line) => this.fromFirstRelease({ ...line, date: line.writtenDate }),
    ];

    for (const find of passes) {
      for (const [index, line] of lines.entries()) {
        const stored = pairs.has(line) ? undefined : find(line);
        if (stored) pairs.set(line, stored);
        if (stored) this.taken.add(stored);
        if (index % 1000 === 999) await setImmediate();
      }
    }
    return pairs;
  }

  /** An unpaired stored line with the same date and amount. */
  withSameFigures(line: FileLine): StoredLine | undefined {
    return this.firstUnpaired(this.byFigures.get(figuresOf(line)));
  }

  /** A mapping may have swapped the signs, and release 0.1.0 imported pending transactions. */
  findMisread(line: FileLine): StoredLine | undefined {
    const opposite = { ...line, amount: -line.amount };
    const days = Array.from({ length: line.hasStatus ? PENDING_DAYS : 0 }, (_, at) => at + 1);
    const pending = (back: number) =>
      this.fromFirstRelease({ ...line, date: addDays(line.date, -back) });

    return (
      this.withDescription(opposite, [line.description, ...line.withoutRemarks]) ??
      days.map(pending).find(Boolean)
    );
  }

  private fromFirstRelease(line: FileLine): StoredLine | undefined {
    const stored = this.withDescription(line, [line.description, ...line.withoutRemarks]);
    return stored && partsOf(stored.fingerprint).isFromFirstRelease ? stored : undefined;
  }

  private withDescription(line: FileLine, descriptions: string[]): StoredLine | undefined {
    if (!this.withSameFigures(line)) return undefined;

    return descriptions
      .map((description) => {
        const identity = identityOf({ ...line, description, bank_account: this.bank_account });
        const lines = this.byIdentity.get(identity) ?? this.identical(identity).reverse();
        this.byIdentity.set(identity, lines);
        return this.firstUnpaired(lines);
      })
      .find(Boolean);
  }

  private withRemarks(line: FileLine): StoredLine | undefined {
    if (!this.withSameFigures(line)) return undefined;

    const hash = hashOf(identityOf({ ...line, bank_account: this.bank_account }));
    return this.firstUnpaired(this.byHashWithoutRemarks.get(hash));
  }

  /** Removes paired lines from the list, or a day with many equal amounts would be slow. */
  private firstUnpaired(lines: StoredLine[] = []): StoredLine | undefined {
    for (let line = lines.at(-1); line && this.taken.has(line); line = lines.at(-1)) lines.pop();
    return lines.at(-1);
  }
}

/** Whether a stored line is dated near enough to duplicate one of `lines`, which are sorted by date. */
const isNear = (lines: { date: Day }[]) => sql<boolean>`
  date between ${lines[0]?.date ?? null}::date - ${sql.lit(PENDING_DAYS)}
    and ${lines.at(-1)?.date ?? null}::date + 1`;

async function storedByAccount(db: Db, lines: FileLine[]): Promise<Map<string, StoredLine[]>> {
  const rows = await db
    .selectFrom('bank_lines')
    .select(['display_id', 'statement_id', 'bank_account', 'date', 'fingerprint'])
    .select(sql<number>`amount`.as('amount'))
    .where(isNear(lines))
    .orderBy('number')
    .execute();

  const accounts = new Map<string, StoredLine[]>();
  for (const row of rows) {
    append(accounts, row.bank_account.toLowerCase(), { ...row, amount: toCents(row.amount) });
  }
  return accounts;
}

/** The lines that other accounts hold too. */
async function findInOtherAccounts(accounts: Map<string, StoredLine[]>, lines: FileLine[]) {
  const found = new Map<FileLine, StoredLine>();
  const isVaried = new Set(lines.map(figuresOf)).size >= MIN_LINES_OF_A_COPY;

  for (const [name, stored] of accounts) {
    const account = new AccountLines(name, stored);
    // Another layout has different descriptions, so only the dates and amounts can reveal a copy.
    const isCopy = isVaried && lines.every((line) => account.withSameFigures(line));
    const duplicates = isCopy
      ? lines.map((line) => [line, account.withSameFigures(line)] as const)
      : [];

    for (const [line, duplicate] of [...duplicates, ...(await account.pair(lines))]) {
      if (duplicate) found.set(line, duplicate);
    }
  }
  return found;
}

/**
 * Compares the lines of a file with those that are stored, up to the number `seen`. Lines that this
 * import stored earlier are treated as new, so that a repeated request gets the same warnings.
 */
export async function compareWithStored(db: Db, lines: FileLine[], statementId?: string) {
  const { seen } = await db
    .selectFrom('bank_lines')
    .select(sql<number>`coalesce(max(number), 0)`.as('seen'))
    .executeTakeFirstOrThrow();
  const accounts = await storedByAccount(db, lines);

  const name = lines[0]?.bank_account.toLowerCase() ?? '';
  const own = new AccountLines(name, accounts.get(name));
  accounts.delete(name);
  const pairs = await own.pair(lines);
  const others = await findInOtherAccounts(accounts, lines);
  const numberLine = occurrenceCounter((identity) => own.identical(identity).length);

  const checks = lines.map((line): DuplicateCheck => {
    const stored = pairs.get(line);
    if (stored && stored.statement_id !== statementId) return { line, stored };

    const suspects = [
      ['reworded', own.withSameFigures(line)],
      ['misread', own.findMisread(line)],
      ['elsewhere', others.get(line)],
    ] as const;
    const [repeats] = suspects.flatMap(([reason, duplicate]) =>
      duplicate ? { reason, line: duplicate } : [],
    );
    if (stored) return { line, stored, repeats };

    const reviewReason = line.doubt ?? (repeats && 'repeat');
    const may_repeat = repeats?.line.display_id;
    return { line: { ...line, ...numberLine(line), doubt: reviewReason, may_repeat }, repeats };
  });
  return { checks, seen };
}

/** Whether another import has since stored a line that could duplicate one of `lines`. */
export async function hasConcurrentImport(
  db: Db,
  { statement_id, seen, lines }: { statement_id: string; seen: number; lines: StatementLine[] },
): Promise<boolean> {
  const { rows } = await sql`
    select from bank_lines where number > ${seen} and ${isNear(lines)}
      and (statement_id <> ${statement_id} or fingerprint = any(${lines.map((line) => line.fingerprint)}))
    limit 1`.execute(db);
  return rows.length > 0;
}
