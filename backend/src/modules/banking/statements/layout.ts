import { ApiProperty } from '@nestjs/swagger';
import { InvalidInput } from '#platform/errors';
import { headerKey, type Cell, type Row } from '#platform/formats/spreadsheets';
import { isStorableText } from '#platform/records';
import { isCurrency, isDirection, isFee, isStatus } from './column-kinds.js';
import { Columns, isSigned } from './columns.js';
import { foreignCurrencyIn } from './currencies.js';
import { directionOf } from './vocabulary.js';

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

const LIST_ROLES = ['description', 'status', 'currency', 'fee', 'ignore'] as const;

type SingleColumnRole = Exclude<keyof Layout, (typeof LIST_ROLES)[number] | 'answers'>;

/** Enough to tell what a column holds. */
const SAMPLE_CELLS = 1000;

const words = (text: string) => text.split(/\s+/);

/** The headers that DBS, OCBC, UOB and others use for each role, in order of preference. */
const KNOWN_HEADERS: Record<SingleColumnRole, string[]> = {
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

/** Fingerprints hash the words of these columns, so adding a header makes stored lines look new. */
const DESCRIPTION_HEADER = new RegExp(
  '^((transaction)?(description|details|ref|reference)\\d?|narrative|particulars|remarks|memo' +
    '|refforaccountowner|statementdetailsinfo|supplementarydetails|ourref' +
    '|(client|additional|customer|payment)reference)$',
);

/** Wise has no description column, so the names of the two parties take its place. */
const PARTY_HEADER = /^(source|target)name$/;

/** A column that staff add to a statement for their own notes. */
export const isRemarks = (header: string) =>
  /^(my |our )?(remark|memo|note|comment)s?\b/i.test(header);

export function isBankHeader(key: string): boolean {
  return (
    DESCRIPTION_HEADER.test(key) ||
    Object.values(KNOWN_HEADERS).some((names) => names.includes(key))
  );
}

/** The first header with one of a role's names, even if a currency or a time zone follows. */
function findHeader(role: SingleColumnRole, headers: string[]): string | null {
  const bareKey = (header: string) =>
    headerKey(header.replace(foreignCurrencyIn(header) ?? /\b(sgd|utc|gmt|sgt)\b|s\$/i, ''));

  const found = [headerKey, bareKey].flatMap((keyOf) => {
    const keys = headers.map(keyOf);
    return KNOWN_HEADERS[role].flatMap((name) => headers[keys.indexOf(name)] ?? []);
  });
  return found[0] ?? null;
}

/** What a card was charged abroad, beside the amount in the account's own currency. */
const isOriginal = (header: string) => /^(orig|foreign|exchange)/i.test(header);

/**
 * Adds the balance, status, direction, currency and fee columns to any layout, since they can change
 * what a row means. Only the columns that the layout lists under `ignore` are skipped.
 */
export function completeLayout(given: Layout, headers: string[], rows: Row[]): Layout {
  const columns = new Columns({ headers, rows });
  const asInFile = (header: string) => headers[columns.indexOf(header)] ?? header;
  const ignore = (given.ignore ?? []).map(asInFile).filter((header) => headers.includes(header));
  const list = (names: string[] = []) =>
    [...new Set(names.map(asInFile))].filter((header) => !ignore.includes(header));
  const one = (role: SingleColumnRole) => list(given[role] ? [given[role]] : [])[0] ?? null;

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
  const takeNamed = (role: SingleColumnRole) => {
    const name = one(role) ?? findHeader(role, free);
    free = free.filter((header) => header !== name);
    return name;
  };

  const hasSigns = !given.amount || columns.filled(given.amount).some(isSigned);
  const isOwn = (header: string) => !isOriginal(header) || amounts.some(isOriginal);
  const isDescription = (header: string) =>
    DESCRIPTION_HEADER.test(headerKey(header)) && description.includes(header);
  const givesDirection = (header: string, cells: Cell[]) =>
    isDirection(header, cells, hasSigns) &&
    (!isDescription(header) || (!hasSigns && cells.every(directionOf)));
  const balance = takeNamed('balance');

  return {
    date: one('date'),
    description,
    debit: one('debit'),
    credit: one('credit'),
    amount: one('amount'),
    balance,
    opening_balance: takeNamed('opening_balance'),
    status: [...list(given.status), ...take((h, cells) => !isDescription(h) && isStatus(h, cells))],
    direction: takeNamed('direction') ?? take(givesDirection)[0] ?? null,
    currency: [...list(given.currency), ...take((h, cells) => isOwn(h) && isCurrency(h, cells))],
    fee: [...list(given.fee), ...take(isFee)],
    ignore,
    answers: given.answers ?? {},
  };
}

export function guessLayout(headers: string[], rows: Row[] = []): Layout {
  // Of two columns with one name, either may hold the amounts.
  const unique = headers.filter((header) => !headers.includes(`${header} (2)`));
  const [debit, credit] = [findHeader('debit', unique), findHeader('credit', unique)];
  const isDescription = (key: string) =>
    DESCRIPTION_HEADER.test(key) || (/^source/i.test(debit ?? '') && PARTY_HEADER.test(key));

  const layout = {
    date: findHeader('date', headers),
    description: headers.filter((header) => isDescription(headerKey(header))),
    debit,
    credit,
    amount: debit || credit ? null : findHeader('amount', unique),
  };
  return completeLayout(layout, headers, rows);
}

export function amountHeaders({ debit, credit, amount }: Layout): string[] {
  return (amount ? [amount] : [debit, credit]).filter((header) => header != null);
}

export const amountAndFeeHeaders = (layout: Layout) => [
  ...amountHeaders(layout),
  ...(layout.fee ?? []),
];

/** A layout that staff gave, with all the headers of the file that they gave it for. */
export interface SavedLayout {
  layout: Layout;
  headers: string[];
}

/** The columns that a layout reads. */
export function headersIn(layout: Layout): string[] {
  const roles = [...Object.keys(KNOWN_HEADERS), ...LIST_ROLES.filter((role) => role !== 'ignore')];
  return roles.flatMap((role) => layout[role as SingleColumnRole] || []);
}

const badMapping = (message: string) => new InvalidInput({ mapping: message });

function parseJson(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw badMapping('The mapping is not valid JSON');
  }
}

/** A layout that staff have given, as JSON in a form's field. */
export function parseLayout(text: string): Layout {
  const { answers = {}, ...roles } = parseJson(text);
  const keysAndValues = Object.entries(answers ?? {}).flat();
  if (typeof answers !== 'object' || !keysAndValues.every(isStorableText)) {
    throw badMapping("The mapping's answers take an option's value for each question's key");
  }

  const entries = Object.entries(roles).map(([role, value]): [string, unknown] => {
    const headers: unknown[] = [value ?? []].flat();
    if (LIST_ROLES.some((list) => list === role) && headers.every(isStorableText))
      return [role, headers];
    if (Object.hasOwn(KNOWN_HEADERS, role) && (value === null || isStorableText(value)))
      return [role, value];

    throw badMapping(
      `The mapping takes headers for: ${[...Object.keys(KNOWN_HEADERS), ...LIST_ROLES].join(', ')}`,
    );
  });
  return { description: [], ...Object.fromEntries(entries), answers: { ...answers } };
}

/** Why a layout cannot be used on a file with these headers, if it cannot. */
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

  const money = [...amountAndFeeHeaders(layout), layout.balance ?? ''];
  const foreign = money.find(foreignCurrencyIn);
  return foreign && `Only SGD can be imported, and the file has a column "${foreign}"`;
}
