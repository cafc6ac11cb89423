import { headerKey, type Cell, type DataRange } from '#platform/formats/spreadsheets';
import type { FileColumn } from '../columns/matching.js';
import { MEANINGS } from '../columns/parties.js';

/* What a sheet leaves to its reader's eye. */

/** `Rent` under a heading `Landlord`, which spans the columns up to the next heading, is `Landlord Rent`. */
export function joinGroupHeadings({ above, headers, headerRow }: DataRange): void {
  const headings = above.find(({ number }) => number === headerRow - 1)?.cells ?? [];
  // One cell alone is the sheet's title, unless it stands further along.
  if (headings.filter(Boolean).length < 2 && headings[0]) return;

  let heading = '';
  for (const [index, header] of headers.entries()) {
    heading =
      String(headings[index] ?? '').replace(/\s+(details|info\w*|particulars)$/i, '') || heading;
    const isOpen = MEANINGS.has(headerKey(header)) && !MEANINGS.get(headerKey(header))?.party;
    if (isOpen && MEANINGS.get(headerKey(heading + header))?.party)
      headers[index] = `${heading} ${header}`;
  }
}

const DITTO = /^(["“”〃]|''|-?do-|ditto|same|(same )?as above)$/i;

export function fillDittoMarks({ rows }: DataRange): void {
  const latest: Cell[] = [];

  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      if (DITTO.test(String(cell))) cells[index] = latest[index] ?? cell;
      else if (cell !== '') latest[index] = cell;
    }
  }
}

const TOTAL = /^(grand |sub[ -]?)?totals?\b|\s(sub[ -]?)?totals?:?$/i;

/** `Amber Court Total`, a total with a note beside it, or rents with no label. None has a date. */
export function isUnitTotal(cells: Cell[], fileColumns: FileColumn[]): boolean {
  const filled = fileColumns.filter(({ index }) => (cells[index] ?? '') !== '');
  const keys = filled.map(({ column }) => column?.key);
  const isLabelled = filled.some(
    ({ index }, at) => keys[at] !== 'remarks' && TOTAL.test(String(cells[index])),
  );
  const isBare =
    keys.includes('tenant_monthly_rent') && filled.every(({ column }) => column?.kind === 'money');
  return isBare || (isLabelled && !filled.some(({ column }) => column?.kind === 'day'));
}
