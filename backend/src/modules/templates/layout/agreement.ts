import { TEMPLATE_LIMITS } from '#common/templates';
import {
  COLOURS,
  drawImage,
  LEFT,
  paginate,
  PdfLayout,
  RIGHT,
  styled,
  undrawableIn,
} from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';
import type { Facts, FieldValue } from '../fields/catalogue.js';
import { merge, tooLong } from '../markup/merge.js';
import { element, parseHtml, TemplateError, textOf } from '../markup/html.js';
import { BODY, setContent } from './blocks.js';

export interface AgreementTask {
  /** From `compile`. */
  source: string;
  title: string;
  facts: Facts & { operator: Operator };
}

export interface Agreement {
  pdf: Uint8Array;
  page_count: number;
  missing: FieldValue[];
  /** The letters that the fonts lack. */
  undrawable: string[];
}

/** Wider margins than an invoice has, since long lines of prose are hard to read. */
const MARGIN = 68;
const BOX = { left: MARGIN, width: RIGHT + LEFT - 2 * MARGIN };
const LOGO = { width: 150, height: 40 };
/** A page has fewer than 50 lines, but a table's cells stand side by side. */
const MAX_LINES = TEMPLATE_LIMITS.pages * 300;

function drawLetterhead(pdf: PdfLayout, operator: Operator): void {
  const { logo, operator_name: name, operator_address: address, operator_uen: uen } = operator;
  const top = pdf.y;
  const hasLogo = logo && drawImage(pdf, Buffer.from(logo), LOGO.width, LOGO.height, MARGIN);
  if (!hasLogo && !name) return;

  const content = [styled.heading(name), styled.note(address), styled.note(uen && `UEN ${uen}`)];
  const beside = { left: MARGIN + LOGO.width + 20, width: BOX.width - LOGO.width - 20 };
  pdf.row([hasLogo ? { ...beside, align: 'right', content } : { ...BOX, content }]);
  pdf.y = Math.max(pdf.y, hasLogo ? top + LOGO.height : 0) + 10;
  pdf.rule(MARGIN, COLOURS.muted, MARGIN + BOX.width);
  pdf.skip(24);
}

async function draw({ source, title, facts }: AgreementTask): Promise<Agreement> {
  const deadline = Date.now() + TEMPLATE_LIMITS.seconds * 1000;
  const { html, missing } = merge(source, facts);
  const { nodes } = parseHtml(html);

  let lines = 0;
  function count(added: number) {
    if ((lines += added) > MAX_LINES) throw tooLong();
    if (Date.now() > deadline) {
      throw new TemplateError(`The document takes over ${TEMPLATE_LIMITS.seconds} seconds to make`);
    }
  }

  const pdf = new PdfLayout(title, MARGIN);
  drawLetterhead(pdf, facts.operator);
  const strips = setContent(nodes, { pdf, box: BOX, style: BODY, gap: 7, clause: [], count });
  if (lines === 0) throw new TemplateError('The template gives no text for this record');

  const pages = paginate(pdf, strips);
  if (pages.length > TEMPLATE_LIMITS.pages) throw tooLong();

  for (const [index, page] of pages.entries()) {
    count(0);
    if (index > 0) pdf.addPage();
    for (const { strip, top } of page) strip.draw(top);
  }
  const undrawable = undrawableIn(textOf(element('div', nodes)));
  return { pdf: await pdf.finish(), page_count: pages.length, missing, undrawable };
}

/** An error loses its class on the way out of the worker pool, so a refusal is returned. */
export async function drawAgreement(task: AgreementTask): Promise<Agreement | { refusal: string }> {
  try {
    return await draw(task);
  } catch (error) {
    if (error instanceof TemplateError) return { refusal: error.message };
    throw error;
  }
}
