import { LABELS_PER_SHEET } from '#common/inventory';
import { drawClipped, drawQrCode, PdfLayout, styled } from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';

/* The layout that the worker pool runs. The main thread never loads it. */

export interface Label {
  name: string;
  number: string;
  place: string;
  isLandlords: boolean;
  link: string;
}

const MM = 72 / 25.4;

/* Avery L7160. Its rows touch, and its columns have a gap between them. */
const COLUMNS = 3;
const MARGIN = { left: 7.25 * MM, top: 15.15 * MM };
const LABEL = { width: 63.5 * MM, height: 38.1 * MM, pitch: 66 * MM };

/** Printers feed a sheet a millimetre or two off. The code has a blank border of its own. */
const PADDING = 3 * MM;
const CODE = { left: 1 * MM, size: 28 * MM };
const TEXT_LEFT = CODE.left + CODE.size;
const TEXT_WIDTH = LABEL.width - TEXT_LEFT - PADDING;

function drawLabel(layout: PdfLayout, label: Label, operator: Operator, position: number) {
  const left = MARGIN.left + (position % COLUMNS) * LABEL.pitch;
  const top = MARGIN.top + Math.floor(position / COLUMNS) * LABEL.height;
  const small = (text: string | null) => ({ ...styled.body(text), size: 7 });

  drawQrCode(layout, label.link, left + CODE.left, top + (LABEL.height - CODE.size) / 2, CODE.size);
  drawClipped(
    layout.document,
    { left: left + TEXT_LEFT, width: TEXT_WIDTH, middle: top + LABEL.height / 2 },
    [
      { ...styled.strong(label.name), size: 8.5, maxLines: 2 },
      { ...styled.body(label.number), size: 8.5, maxLines: 1 },
      { ...small(label.place), maxLines: 2 },
      { ...styled.note(label.isLandlords ? "Landlord's item" : null), size: 6, maxLines: 1 },
      { ...styled.note(operator.operator_name), size: 6, maxLines: 1 },
    ],
  );
}

interface Sheets {
  operator: Operator;
  labels: Label[];
  /** How many labels of the first sheet are gone already. */
  skip: number;
}

export function printLabels({ operator, labels, skip }: Sheets) {
  const layout = new PdfLayout('Asset labels');

  labels.forEach((label, index) => {
    const position = (skip + index) % LABELS_PER_SHEET;
    if (position === 0 && index > 0) layout.addPage();
    drawLabel(layout, label, operator, position);
  });
  return layout.end();
}
