import type { Cell } from '#platform/formats/spreadsheets';

const CODES = new Set(Intl.supportedValuesOf('currency'));

/** Not every code, since ALL, TOP, RON and others are also words and names. */
const FOREIGN =
  /(?<![a-z])(usd|eur|gbp|aud|nzd|cad|chf|jpy|cny|cnh|rmb|hkd|twd|krw|myr|idr|thb|php|vnd|inr|aed|bnd|sek|nok|dkk|(us|u\.s\.|united states|australian|canadian|hong kong|new zealand) dollars?|euros?|sterling|ringgit|rupiah|renminbi)(?![a-z])|\b(us|au?|hk|nz|ca?|nt)\$|[€£¥₹₩฿₱]/i;

const LABELLED_CODE = /(?:[Cc]urrency|CURRENCY|CCY|[([])\W{0,5}([A-Z]{3})\b/;

/** The key of the question that a currency above the header raises. */
export const CURRENCY_QUESTION = 'currency';

export const isSgd = (cell: Cell) =>
  /^(sgd|(sg?)?\$|702)?[-– (]{0,3}(singapore dollars?\)?)?$/i.test(String(cell));

export const isCurrencyCode = (cell: Cell) =>
  /^[A-Z]{3}$/.test(String(cell)) && (isSgd(cell) || FOREIGN.test(String(cell)));

/** The currency other than SGD that a header or a title names, if any. */
export function foreignCurrencyIn(text: string): string | undefined {
  const [, code = ''] = LABELLED_CODE.exec(text) ?? [];
  return CODES.has(code) && !isSgd(code) ? code : FOREIGN.exec(text)?.[0];
}
