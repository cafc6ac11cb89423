import { clockInSingapore, dayInSingapore, formatDay } from '#common/calendar';
import { pathOf, SIGNATURE_BOX, type Strokes } from '#common/signing';
import { counted } from '#common/terms';
import { COLOURS, LEFT, PdfLayout, RIGHT, styled, type Paragraph } from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';
import { drawSender } from '#modules/printing/layout';
import type { Signer } from '../records/signer.js';
import { appendPages } from './append-pages.js';

export interface Certificate {
  operator: Operator;
  original: Uint8Array;
  title: string;
  /** The document's display id. */
  number: string;
  checksum: string;
  page_count: number;
  requested_at: string;
  signers: Signer[];
}

const LABEL_WIDTH = 105;
const PAD = { width: 200, height: 80 };
const PAD_LEFT = RIGHT - PAD.width;

function formatTime(instant: string | null): string {
  const at = new Date(instant ?? NaN);
  const time = clockInSingapore(at).toISOString().slice(11, 19);
  return `${formatDay(dayInSingapore(at))}, ${time} SGT`;
}

function drawFacts(pdf: PdfLayout, right: number, facts: [string, string | null][]): void {
  const left = LEFT + LABEL_WIDTH;
  for (const [label, value] of facts) {
    pdf.row([
      { left: LEFT, width: LABEL_WIDTH, content: [styled.quiet(label)] },
      { left, width: right - left, content: [styled.body(value ?? 'Not known')] },
    ]);
    pdf.skip(2);
  }
}

function drawStrokes({ document, y }: PdfLayout, strokes: Strokes): void {
  document.save().translate(PAD_LEFT, y);
  document.scale(PAD.width / SIGNATURE_BOX.width);
  document.path(pathOf(strokes));
  document.lineWidth(3.5).lineCap('round').lineJoin('round').stroke(COLOURS.ink).restore();
}

function drawTypedName(pdf: PdfLayout, name: string | null): void {
  const cell = (paragraph: Paragraph) => [
    { left: PAD_LEFT + 12, width: PAD.width - 24, content: [paragraph] },
  ];
  const fitting = [styled.figure(name), styled.heading(name), styled.note(name)].map(cell);
  const cells = fitting.find((one) => pdf.heightOf(one) <= PAD.height) ?? cell(styled.note(name));
  pdf.skip(Math.max(0, PAD.height - pdf.heightOf(cells)) / 2);
  pdf.row(cells);
}

function drawSigner(pdf: PdfLayout, signer: Signer): void {
  pdf.reserve(PAD.height + 90);
  pdf.rule();
  pdf.skip(14);

  const top = pdf.y;
  pdf.document.roundedRect(PAD_LEFT, top, PAD.width, PAD.height, 5).fill(COLOURS.panel);
  if (signer.strokes) drawStrokes(pdf, signer.strokes);
  else drawTypedName(pdf, signer.signed_name);

  pdf.y = top;
  pdf.row([{ left: LEFT, width: PAD_LEFT - 16 - LEFT, content: [styled.heading(signer.name)] }]);
  pdf.skip(2);
  drawFacts(pdf, PAD_LEFT - 16, [
    ['Signed as', signer.signed_name],
    ['Signature', signer.strokes ? 'Drawn' : 'Typed'],
    ['Time', formatTime(signer.answered_at)],
    ['Network address', signer.network_address],
  ]);
  pdf.y = Math.max(pdf.y, top + PAD.height) + 12;
}

/** The original's pages, followed by the certificate. */
export async function drawSignedCopy(certificate: Certificate): Promise<Uint8Array> {
  const { operator, title, number, page_count, signers } = certificate;
  const pdf = new PdfLayout(`Signing certificate of ${number}`);

  drawSender(pdf, operator, { kind: 'Signing Certificate', number });
  pdf.skip(18);
  pdf.rule();
  pdf.skip(18);
  drawFacts(pdf, RIGHT, [
    ['Document', `${title}, ${counted(page_count, 'page')} before this certificate`],
    ['Sent for signing', formatTime(certificate.requested_at)],
    ['Original’s SHA-256', certificate.checksum],
  ]);
  pdf.skip(22);
  pdf.write(styled.label(counted(signers.length, 'signer').toUpperCase()));
  pdf.skip(6);
  for (const signer of signers) drawSigner(pdf, signer);

  pdf.rule();
  pdf.skip(12);
  pdf.write(
    styled.note(
      'Each signer used a link of their own to sign electronically. Times are Singapore time (UTC+8). The original file is kept unchanged, and its SHA-256 above identifies it.',
    ),
  );
  return appendPages(certificate.original, await pdf.finish());
}
