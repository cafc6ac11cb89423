import { formatDay } from '#common/calendar';
import { isDamage } from '#common/inspections';
import { counted, termName } from '#common/terms';
import {
  COLOURS,
  drawImage,
  drawTotals,
  LEFT,
  RIGHT,
  styled,
  type Paragraph,
  type PdfLayout,
} from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';
import { formatMoney, joinPresent, startDocument } from '#modules/printing/layout';
import type { InspectionItemView, InspectionView } from './views.js';

/* The layout that the worker pool runs. The main thread never loads it. */

interface Report {
  operator: Operator;
  inspection: InspectionView;
  items: InspectionItemView[];
  /** JPEG files in base64, by the ids of the photos that are to be drawn. */
  thumbnails: Record<string, string>;
}

type Finding = NonNullable<InspectionItemView['move_in']>;
type Column = { heading: string; left: number; width: number; align?: 'right' };

const GAP = 5;
const LONG_NOTES_HEIGHT = 200;
const PHOTO = { width: 74, height: 74 };
const ITEM = { heading: 'Item', left: LEFT, width: 104 };
const AMOUNT = { heading: 'Amount', left: RIGHT - 62, width: 62, align: 'right' } as const;
const ALONE = [{ heading: 'Condition', left: LEFT + 114, width: RIGHT - LEFT - 114 }];
const SIDE_BY_SIDE = [
  { heading: 'At move-in', left: LEFT + 114, width: 154 },
  { heading: 'At move-out', left: LEFT + 280, width: 154 },
];

function describe(finding: Finding | null, absent: string, thumbnails: Report['thumbnails']) {
  if (!finding) return [styled.quiet(absent)];

  const { condition, notes, photos } = finding;
  const omitted = photos.filter(
    ({ id, processing_status }) => processing_status !== 'rejected' && !(id in thumbnails),
  ).length;
  return [
    isDamage(condition)
      ? styled.strong(termName(condition), COLOURS.bad)
      : styled.body(termName(condition)),
    styled.quiet(notes),
    styled.note(omitted > 0 ? `${counted(omitted, 'photo')} not shown here` : null),
  ];
}

/** Each column's photos fill its width, and go on in further rows. */
function drawPhotos(pdf: PdfLayout, columns: Column[], photos: string[][], perRow: number) {
  for (let first = 0; photos.some((all) => all.length > first); first += perRow) {
    pdf.skip(GAP);
    pdf.reserve(PHOTO.height);
    for (const [index, { left }] of columns.entries()) {
      for (const [place, photo] of (photos[index] ?? []).slice(first, first + perRow).entries()) {
        const x = left + place * (PHOTO.width + GAP);
        drawImage(pdf, Buffer.from(photo, 'base64'), PHOTO.width, PHOTO.height, x);
      }
    }
    pdf.skip(PHOTO.height);
  }
}

function drawItems(pdf: PdfLayout, { inspection, items, thumbnails }: Report) {
  const isMoveOut = inspection.kind === 'move_out';
  const findingColumns = isMoveOut ? SIDE_BY_SIDE : ALONE;
  const columns: Column[] = [ITEM, ...findingColumns, ...(isMoveOut ? [AMOUNT] : [])];
  const perRow = Math.floor(((findingColumns[0]?.width ?? 0) + GAP) / (PHOTO.width + GAP));
  const cellsOf = (row: Paragraph[][]) =>
    columns.map((column, index) => ({ ...column, content: row[index] ?? [] }));

  function drawHeadings() {
    pdf.row(cellsOf(columns.map(({ heading }) => [styled.label(heading.toUpperCase())])));
    pdf.skip(GAP / 2);
    pdf.rule(LEFT, COLOURS.ink);
    pdf.skip(GAP);
  }
  drawHeadings();
  pdf.onNewPage = drawHeadings;

  for (const item of items) {
    const now = { finding: item.checked ? item : null, absent: 'Not checked yet' };
    const sides = isMoveOut ? [{ finding: item.move_in, absent: 'Not recorded' }, now] : [now];
    const photos = sides.map(({ finding }) =>
      (finding?.photos ?? []).flatMap(({ id }) => thumbnails[id] ?? []),
    );
    const cells = cellsOf([
      [
        styled.strong(item.name),
        styled.note(joinPresent(' · ', item.area, item.asset?.display_id)),
      ],
      ...sides.map(({ finding, absent }) => describe(finding, absent, thumbnails)),
      [styled.body(item.amount === null ? null : formatMoney(item.amount))],
    ]);

    // An item stays on one page with its photos, unless its notes are very long.
    const photoRows = Math.ceil(Math.max(...photos.map((all) => all.length)) / perRow);
    pdf.reserve(
      Math.min(pdf.heightOf(cells), LONG_NOTES_HEIGHT) + photoRows * (GAP + PHOTO.height),
    );
    pdf.row(cells);
    drawPhotos(pdf, findingColumns, photos, perRow);
    pdf.skip(GAP);
    pdf.rule();
    pdf.skip(GAP);
  }
  pdf.onNewPage = undefined;
}

function drawSignatures(pdf: PdfLayout, { operator, inspection }: Report) {
  const width = 230;
  const signers = [
    { left: LEFT, role: 'Tenant', name: inspection.tenancy.tenant?.name },
    { left: RIGHT - width, role: `For ${operator.operator_name}`, name: inspection.assignee?.name },
  ];

  pdf.skip(16);
  pdf.reserve(130);
  // The lines may stand alone on their page, so the sentence says what is signed.
  const { inspection_number, room, property, damage_amount } = inspection;
  const damage = damage_amount > 0 ? `, with ${formatMoney(damage_amount)} for damage` : '';
  const place = `${room.room_number}, ${property.property_name}`;
  pdf.write(
    styled.quiet(`We agree that ${inspection_number} records the condition of ${place}${damage}.`),
  );
  pdf.skip(48);
  for (const { left } of signers) {
    pdf.document
      .moveTo(left, pdf.y)
      .lineTo(left + width, pdf.y)
      .stroke(COLOURS.ink);
  }
  pdf.skip(4);
  pdf.row(
    signers.map(({ left, role, name }) => ({
      left,
      width,
      content: [styled.note('Signature and date'), styled.body(role), styled.quiet(name)],
    })),
  );
}

const STAMPS = {
  open: 'DRAFT',
  in_progress: 'DRAFT',
  cancelled: 'CANCELLED',
  completed: undefined,
};

export function printReport(report: Report) {
  const { inspection, items } = report;
  const { tenancy, property, room, status, completed_on, counterpart } = inspection;
  const isMoveOut = inspection.kind === 'move_out';
  const isDone = status === 'completed';
  const day = isDone ? completed_on : inspection.date;

  const pdf = startDocument(report.operator, {
    kind: inspection.title,
    number: inspection.inspection_number,
    addressee: { label: 'Tenant', name: tenancy.tenant?.name, room: room.room_number, property },
    facts: [
      [isDone ? 'Inspected on' : 'Planned for', day && formatDay(day)],
      ['Tenancy', tenancy.tenancy_id],
      ['Move-in report', isMoveOut ? counterpart?.display_id : null],
      ['Inspector', inspection.assignee?.name],
    ],
  });

  drawItems(pdf, report);
  if (items.some(({ amount }) => amount !== null)) {
    drawTotals(pdf, [], ['Total for damage (SGD)', formatMoney(inspection.damage_amount)]);
  }
  if (inspection.notes) {
    pdf.skip(14);
    pdf.write(styled.label('NOTES'), styled.body(inspection.notes));
  }
  drawSignatures(pdf, report);
  return pdf.finish(STAMPS[status]);
}
