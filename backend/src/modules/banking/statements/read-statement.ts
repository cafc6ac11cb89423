import { unsupportedFile } from '#platform/api';
import { readSheets } from '#platform/formats/spreadsheets';
import { chooseLayout } from './choose-layout.js';
import { findStatement } from './find-statement.js';
import { headersIn, layoutProblem, type Layout, type SavedLayout } from './layout.js';
import type { StatementQuestion } from './questions.js';
import { readLines } from './read-lines.js';

/** The statement formats that banks offer besides spreadsheets, by how such a file begins. */
const UNSUPPORTED_FORMATS = {
  'an MT940': /^:20:[^]*^:(60[FM]|61):|^\{1:F01/m,
  'a CAMT': /xsd:camt\.\d|<(\w+:)?BkToCstmr/,
  'an OFX': /OFXHEADER|<OFX>/i,
  'a QIF': /^\W{0,3}!Type:/i,
};

function refuseOtherFormats(content: Buffer): void {
  // Without its zero bytes, UTF-16 reads like the other encodings.
  const start = content.toString('latin1', 0, 4096).replace(/\0|^\xef\xbb\xbf/g, '');
  const [format] =
    Object.entries(UNSUPPORTED_FORMATS).find(([, pattern]) => pattern.test(start)) ?? [];
  if (!format) return;

  throw unsupportedFile(
    `This is ${format} file, which cannot be imported. Download the statement as CSV or Excel`,
  );
}

/** The question as an error message, for API callers, who have no dialog. */
function howToAnswer({ text, key, options }: StatementQuestion): string {
  const values = options.map(({ value }) => `"${value}"`).join(' or ');
  return `${text} In the mapping's answers, set ${JSON.stringify(key)} to ${values}`;
}

/** Reads a file into lines. `given` is the request's layout, and `saved` is the account's. */
export async function readStatement(
  content: Buffer,
  bank_account: string,
  given?: Layout,
  saved?: SavedLayout | null,
) {
  refuseOtherFormats(content);
  const sheets = await readSheets(content);
  const mapped = [given, saved?.layout].flatMap((layout) => (layout ? headersIn(layout) : []));
  const range = findStatement(sheets, mapped);
  const layout = await chooseLayout(range, given, saved);

  const layoutError = layoutProblem(layout.mapping, range.headers);
  const read = layoutError
    ? { lines: [], stated: undefined, errors: [], warnings: [], questions: [] }
    : await readLines(range, layout.mapping, bank_account);
  if (sheets.length > 1) read.warnings.push(`Only the sheet "${range.sheet}" is read`);

  const open = read.questions.find(({ answer }) => answer === null);
  const problem = layoutError ?? (open ? howToAnswer(open) : null);
  const headers = range.headers.filter(Boolean);
  return { bank_account, range, headers, problem, ...layout, ...read };
}
