import { drawImage, LEFT, PdfLayout, RIGHT, styled, type Paragraph } from '#platform/formats/pdf';
import type { PropertySummary } from '#modules/portfolio';
import { formatAddress, joinPresent } from './format.js';
import type { Operator } from '../printer.js';

export const AMOUNT_COLUMN = { heading: 'Amount (SGD)', width: 105, align: 'right' } as const;

interface Heading {
  /** Such as `Invoice`. */
  kind: string;
  number: string;
  /** A word under the number, such as `Paid`. */
  state?: Paragraph;
  addressee: { label: string; name?: string; room?: string; property?: PropertySummary };
  facts: [label: string, value: string | null | undefined][];
}

const LOGO = { width: 170, height: 44 };
const LEFT_COLUMN = { left: LEFT, width: 260 };
const RIGHT_COLUMN = { left: RIGHT - 225, width: 225 };
const FACT_LABEL_WIDTH = 92;

export function drawSender(
  pdf: PdfLayout,
  operator: Operator,
  { kind, number, state }: Pick<Heading, 'kind' | 'number' | 'state'>,
) {
  const top = pdf.y;
  const title = [styled.title(kind), styled.quiet(number), ...(state ? [state] : [])];
  pdf.row([{ ...RIGHT_COLUMN, align: 'right', content: title }]);
  const underTitle = pdf.y;

  pdf.y = top + 6;
  if (operator.logo && drawImage(pdf, Buffer.from(operator.logo), LOGO.width, LOGO.height)) {
    pdf.skip(LOGO.height + 8);
  }
  const content = [
    styled.heading(operator.operator_name),
    styled.quiet(operator.operator_address),
    styled.quiet(operator.operator_uen && `UEN ${operator.operator_uen}`),
  ];
  pdf.row([{ ...LEFT_COLUMN, content }]);
  pdf.y = Math.max(pdf.y, underTitle);
}

function drawAddressee(pdf: PdfLayout, { addressee, facts }: Heading) {
  const { label, name, room, property } = addressee;
  const known = facts.filter(([, value]) => value);
  const content = [
    styled.label(label.toUpperCase()),
    styled.heading(name ?? 'The tenant'),
    styled.body(joinPresent(', ', room, property?.property_name)),
    styled.quiet(property && formatAddress(property)),
  ];

  // Only the last value may wrap, or the labels would no longer line up with their values.
  pdf.row([
    { ...LEFT_COLUMN, content },
    { ...RIGHT_COLUMN, content: known.map(([factLabel]) => styled.quiet(factLabel)) },
    {
      left: RIGHT_COLUMN.left + FACT_LABEL_WIDTH,
      width: RIGHT_COLUMN.width - FACT_LABEL_WIDTH,
      align: 'right',
      content: known.map(([, value]) => styled.body(value)),
    },
  ]);
}

export function drawLetterhead(pdf: PdfLayout, operator: Operator, heading: Heading): void {
  drawSender(pdf, operator, heading);
  pdf.skip(18);
  pdf.rule();
  pdf.skip(18);
  drawAddressee(pdf, heading);
  pdf.skip(28);
}

/** Starts a document with the letterhead and the addressee. */
export function startDocument(operator: Operator, heading: Heading): PdfLayout {
  const pdf = new PdfLayout(`${heading.kind} ${heading.number}`);
  drawLetterhead(pdf, operator, heading);
  return pdf;
}
