import { isDay } from '#common/calendar';
import {
  clockTime,
  yesOrNo,
  type ColumnKind,
  type ExportColumn,
  type ExportValue,
} from './export-data.js';
import { DECLARATION, NAMESPACE, styleIndex, type Style } from './workbook-parts.js';

export type Heading = Pick<ExportColumn<never>, 'label' | 'kind'>;

const DAY_MS = 24 * 60 * 60 * 1000;
const EPOCH = Date.UTC(1899, 11, 30);

/** Spreadsheets disagree about the days before this one, since Excel has a 29 February 1900. */
const FIRST_SAFE_DAY = '1900-03-01';

/** Excel reports a workbook as damaged if a cell has more characters. */
const MAX_CELL_LENGTH = 32_767;

const WIDTHS = { min: 12, instant: 20, max: 50 };

/** What XML cannot hold, and an underscore that would be read as the start of such an escape. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]|_(?=x[\da-f]{4}_)/giu;

function escaped(text: string): string {
  const hex = (character: string) => character.charCodeAt(0).toString(16).toUpperCase();

  return text
    .replace(NEEDS_ESCAPE, (character) => `_x${hex(character).padStart(4, '0')}_`)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function textCell(address: string, text: string, style: Style = 'text'): string {
  const fitting = text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH - 1)}…` : text;
  const content = `<is><t xml:space="preserve">${escaped(fitting)}</t></is>`;
  return `<c r="${address}" s="${styleIndex(style)}" t="inlineStr">${content}</c>`;
}

function numberCell(address: string, number: number, style: Style): string {
  return `<c r="${address}" s="${styleIndex(style)}"><v>${number}</v></c>`;
}

const serialOf = (time: Date) => (time.getTime() - EPOCH) / DAY_MS;

function cell(address: string, value: ExportValue, kind?: ColumnKind): string {
  if (value == null || value === '') return '';
  if (typeof value === 'boolean') return textCell(address, yesOrNo(value));
  if (typeof value === 'number') {
    return numberCell(address, value, kind === 'money' ? 'money' : 'number');
  }
  if (kind === 'instant') return numberCell(address, serialOf(clockTime(value)), 'instant');

  const isDate = kind === 'day' && isDay(value) && value >= FIRST_SAFE_DAY;
  return isDate ? numberCell(address, serialOf(new Date(value)), 'day') : textCell(address, value);
}

/** A, B, … Z, AA, AB, … */
function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

function widthOf({ label, kind }: Heading, values: ExportValue[]): number {
  const lengths =
    kind === 'instant' ? [WIDTHS.instant] : values.map((value) => String(value ?? '').length);
  return Math.min(Math.max(WIDTHS.min, label.length, ...lengths) + 2, WIDTHS.max);
}

/** The start of a sheet, with a frozen header row. Column widths fit the sample rows. */
export function sheetStart(headings: Heading[], sample: ExportValue[][]): string {
  const columns = headings.map((heading, at) => {
    const values = sample.map((row) => row[at]);
    return `<col min="${at + 1}" max="${at + 1}" width="${widthOf(heading, values)}" customWidth="1"/>`;
  });
  const header = headings.map(({ label }, at) =>
    textCell(`${columnLetters(at)}1`, label, 'header'),
  );

  return `${DECLARATION}<worksheet ${NAMESPACE}>
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>
<cols>${columns.join('')}</cols>
<sheetData><row r="1">${header.join('')}</row>`;
}

export function sheetRow(headings: Heading[], values: ExportValue[], number: number): string {
  const cells = values.map((value, at) =>
    cell(columnLetters(at) + number, value, headings[at]?.kind),
  );
  return `<row r="${number}">${cells.join('')}</row>`;
}

export const SHEET_END = '</sheetData></worksheet>';
