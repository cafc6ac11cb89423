import { ApiProperty } from '@nestjs/swagger';
import {
  headerKey,
  InvalidInput,
  isStorableText,
  type Cell,
  type Row,
} from '../../../platform/index.js';
import { isCurrency, isDirection, isFee, isStatus } from './column-kinds.js';
import { Columns, isSigned } from './columns.js';
import { foreignCurrencyIn } from './currencies.js';
import { directionOf } from './words.js';

const Header = (description: string) =>
  ApiProperty({ type: String, nullable: true, required: false, description });

const Headers = (description: string) =>
  ApiProperty({ type: [String], required: false, description });

/** Which column holds what, by its header. */
export class Layout {
  @Header('The day') date?: string | null;
  @ApiProperty({ type: [String], description: 'Joined in this order' }) description!: string[];
  @Header('Money out') debit?: string | null;
  @Header('Money in') credit?: string | null;
  @Header('In place of those two, negative for money out') amount?: string | null;
  @Header('Says DR or CR of each amount') direction?: string | null;
  @Header('After the row, its day or the statement') balance?: string | null;
  @Header('Before the row, its day or the statement') opening_balance?: string | null;
  @Headers('Say whether the money moved') status?: string[];
  @Headers('Have to say SGD') currency?: string[];
  @Headers('What the bank charged') fee?: string[];
  @Headers('Mean nothing, whatever they look like') ignore?: string[];

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'string' },
    selfRequired: false,
    description: "To the preview's questions, by their keys",
  })
  answers?: Record<string, string>;
}

const LISTS = ['description', 'status', 'currency', 'fee', 'ignore'] as const;

type Single = Exclude<keyof Layout, (typeof LISTS)[number] | 'answers'>;

/** Enough to tell what a column holds. */
const SAMPLE_CELLS = 1000;

const words = (text: string) => text.split(/\s+/);

/** As DBS, OCBC, UOB and others name their columns. Where a file has several, the first counts. */
const NAMES: Record<Single, string[]> = {
  date: words(`transactiondate postdate postingdate date txndate valuedate statementdate
    bookingdate completeddate datecompleted finishedon`),
  debit: words(`debitamount debit withdrawal withdrawals withdrawalamount moneyout paidout
    sourceamountafterfees`),
  credit: words(`creditamount credit deposit deposits depositamount moneyin paidin
    targetamountafterfees`),
  amount: words('amount transactionamount amountafterfees'),
  direction: words(`drcr crdr debitcredit creditdebit direction sign inout dc cd
    debitcreditindicator creditdebitindicator drcrindicator`),
  balance: words(`runningbalance balance ledgerbalance bookbalance accountbalance balanceafter
    closingbookbalance closingledgerbalance closingbalance endofdaybalance availablebalance`),
  opening_balance: words('openingbalance openingbookbalance openingledgerbalance balancebefore'),
};

/** Stored lines are known by the words of these columns, so one more makes old lines look new. */
const TEXT = new RegExp(
  '^((transaction)?(description|details|ref|reference)\\d?|narrative|particulars|remarks|memo' +
    '|refforaccountowner|statementdetailsinfo|supplementarydetails|ourref' +
    '|(client|additional|customer|payment)reference)$',
);

/** Wise has no description, but these. */
const PARTY = /^(source|target)name$/;

/** What people add to a statement and fill in. */
export const isRemarks = (header: string) =>
  /^(my |our )?(remark|memo|note|comment)s?\b/i.test(header);

export function isBankHeader(key: string): boolean {
  return TEXT.test(key) || Object.values(NAMES).some((names) => names.includes(key));
}

/** The first header with one of a role's names, even if a currency or a time zone follows. */
function named(role: Single, headers: string[]): string | null {
  const bareKey = (header: string) =>
    headerKey(header.replace(foreignCurrencyIn(header) ?? /\b(sgd|utc|gmt|sgt)\b|s\$/i, ''));

  const found = [headerKey, bareKey].flatMap((keyOf) => {
    const keys = headers.map(keyOf);
    return NAMES[role].flatMap((name) => headers[keys.indexOf(name)] ?? []);
  });
  return found[0] ?? null;
}

/** What a card was charged abroad, beside the amount in the account's own currency. */
const isOriginal = (header: string) => /^(orig|foreign|exchange)/i.test(header);

/**
 * Adds the columns that can change what a row means, whoever gave the layout. Only those that it
 * lists under `ignore` are passed over.
 */
export function completeLayout(given: Layout, headers: string[], rows: Row[]): Layout {
  const columns = new Columns({ headers, rows });
  const spelt = (header: string) => headers[columns.indexOf(header)] ?? header;
  const ignore = (given.ignore ?? []).map(spelt).filter((header) => headers.includes(header));
  const list = (names: string[] = []) =>
    [...new Set(names.map(spelt))].filter((header) => !ignore.includes(header));
  const one = (role: Single) => list(given[role] ? [given[role]] : [])[0] ?? null;

  const [description, amounts] = [list(given.description), list(amountHeaders(given))];
  const taken = [...list(headersIn({ ...given, description: [] })), ...ignore];
  let free = headers.filter((header) => header && !taken.includes(header) && !isRemarks(header));
  const take = (test: (header: string, cells: Cell[]) => boolean) => {
    const found = free.filter((header) =>
      test(header, columns.filled(header).slice(0, SAMPLE_CELLS)),
    );
    free = free.filter((header) => !found.includes(header));
    return found;
  };
  const takeNamed = (role: Single) => {
    const name = one(role) ?? named(role, free);
    free = free.filter((header) => header !== name);
    return name;
  };

  const hasSigns = !given.amount || columns.filled(given.amount).some(isSigned);
  const isOwn = (header: string) => !isOriginal(header) || amounts.some(isOriginal);
  const isText = (header: string) => TEXT.test(headerKey(header)) && description.includes(header);
  const saysWay = (header: string, cells: Cell[]) =>
    isDirection(header, cells, hasSigns) &&
    (!isText(header) || (!hasSigns && cells.every(directionOf)));
  const balance = takeNamed('balance');

  return {
    date: one('date'),
    description,
    debit: one('debit'),
    credit: one('credit'),
    amount: one('amount'),
    balance,
    opening_balance: takeNamed('opening_balance'),
    status: [...list(given.status), ...take((h, cells) => !isText(h) && isStatus(h, cells))],
    direction: takeNamed('direction') ?? take(saysWay)[0] ?? null,
    currency: [...list(given.currency), ...take((h, cells) => isOwn(h) && isCurrency(h, cells))],
    fee: [...list(given.fee), ...take(isFee)],
    ignore,
    answers: given.answers ?? {},
  };
}

export function guessLayout(headers: string[], rows: Row[] = []): Layout {
  // Of two columns with one name, either may hold the amounts.
  const unique = headers.filter((header) => !headers.includes(`${header} (2)`));
  const [debit, credit] = [named('debit', unique), named('credit', unique)];
  const isText = (key: string) =>
    TEXT.test(key) || (/^source/i.test(debit ?? '') && PARTY.test(key));

  const layout = {
    date: named('date', headers),
    description: headers.filter((header) => isText(headerKey(header))),
    debit,
    credit,
    amount: debit || credit ? null : named('amount', unique),
  };
  return completeLayout(layout, headers, rows);
}

export function amountHeaders({ debit, credit, amount }: Layout): string[] {
  return (amount ? [amount] : [debit, credit]).filter((header) => header != null);
}

/** The columns that a layout reads. */
export function headersIn(layout: Layout): string[] {
  const roles = [...Object.keys(NAMES), ...LISTS.filter((role) => role !== 'ignore')];
  return roles.flatMap((role) => layout[role as Single] || []);
}

const badMapping = (message: string) => new InvalidInput({ mapping: message });

function parseJson(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw badMapping('The mapping is not valid JSON');
  }
}

const isText = (value: unknown) => typeof value === 'string' && isStorableText(value);

/** A layout that staff have given, as JSON in a form's field. */
export function parseLayout(text: string): Layout {
  const { answers = {}, ...roles } = parseJson(text);
  if (
    typeof answers !== 'object' ||
    !Object.entries(answers ?? {})
      .flat()
      .every(isText)
  ) {
    throw badMapping("The mapping's answers take an option's value for each question's key");
  }

  const entries = Object.entries(roles).map(([role, value]): [string, unknown] => {
    const headers: unknown[] = [value ?? []].flat();
    if (LISTS.some((list) => list === role) && headers.every(isText)) return [role, headers];
    if (Object.hasOwn(NAMES, role) && (value === null || isText(value))) return [role, value];

    throw badMapping(
      `The mapping takes headers for: ${[...Object.keys(NAMES), ...LISTS].join(', ')}`,
    );
  });
  return { description: [], ...Object.fromEntries(entries), answers: { ...answers } };
}

/** What keeps a layout from being used on a file with these headers. */
export function layoutProblem(layout: Layout, headers: string[]): string | undefined {
  const absent = headersIn(layout).find((header) => !headers.includes(header));
  if (absent !== undefined) return `The file has no column "${absent}"`;

  const lacking = [
    !layout.date && 'date',
    layout.description.length === 0 && 'description',
    amountHeaders(layout).length === 0 && 'amounts',
  ].filter((what) => what !== false);
  if (lacking.length > 0) {
    return `No column was found for the ${new Intl.ListFormat('en-SG').format(lacking)}. Map the columns`;
  }
  if (/mm\W?dd\W?yy/i.test(layout.date ?? '')) {
    return `The column "${layout.date}" has the month first. Download the statement with the day first`;
  }

  const money = [...amountHeaders(layout), ...(layout.fee ?? []), layout.balance ?? ''];
  const foreign = money.find(foreignCurrencyIn);
  return foreign && `Only SGD can be imported, and the file has a column "${foreign}"`;
}
