import { formatDay, type Day } from '../../../../../common/calendar.js';
import {
  COLOURS,
  drawImage,
  LEFT,
  RIGHT,
  Sheet,
  styled,
  type Paragraph,
} from '../../../platform/pdf/index.js';
import type { PropertySummary } from '../../portfolio/index.js';
import type { Operator } from './operator.js';
import { addressOf, joined } from './wording.js';

export interface Heading {
  /** Such as `Invoice`. */
  kind: string;
  number: string;
  /** A word under the number, such as `Paid`. */
  state?: Paragraph;
  addressee: { label: string; name?: string; room: string; property: PropertySummary };
  facts: [label: string, value: string | null | undefined][];
}

const LOGO = { width: 170, height: 44 };
const HALF = { left: LEFT, width: 260 };
const OTHER_HALF = { left: RIGHT - 225, width: 225 };
const FACT_LABEL_WIDTH = 92;

function drawSender(sheet: Sheet, operator: Operator, { kind, number, state }: Heading) {
  const top = sheet.y;
  const title = [styled.title(kind), styled.quiet(number), ...(state ? [state] : [])];
  sheet.row([{ ...OTHER_HALF, align: 'right', content: title }]);
  const underTitle = sheet.y;

  sheet.y = top + 6;
  if (operator.logo && drawImage(sheet, Buffer.from(operator.logo), LOGO.width, LOGO.height)) {
    sheet.skip(LOGO.height + 8);
  }
  const content = [
    styled.heading(operator.operator_name),
    styled.quiet(operator.operator_address),
    styled.quiet(operator.operator_uen && `UEN ${operator.operator_uen}`),
  ];
  sheet.row([{ ...HALF, content }]);
  sheet.y = Math.max(sheet.y, underTitle);
}

function drawAddressee(sheet: Sheet, { addressee, facts }: Heading) {
  const { label, name, room, property } = addressee;
  const known = facts.filter(([, value]) => value);
  const content = [
    styled.label(label.toUpperCase()),
    styled.heading(name ?? 'The tenant'),
    styled.body(joined(', ', room, property.property_name)),
    styled.quiet(addressOf(property)),
  ];

  // Only the last value may be long, or the labels would no longer stand beside theirs.
  sheet.row([
    { ...HALF, content },
    { ...OTHER_HALF, content: known.map(([factLabel]) => styled.quiet(factLabel)) },
    {
      left: OTHER_HALF.left + FACT_LABEL_WIDTH,
      width: OTHER_HALF.width - FACT_LABEL_WIDTH,
      align: 'right',
      content: known.map(([, value]) => styled.body(value)),
    },
  ]);
}

/** The first page of any document to a tenant, as far as its content. */
export function startDocument(operator: Operator, heading: Heading): Sheet {
  const sheet = new Sheet(`${heading.kind} ${heading.number}`);

  drawSender(sheet, operator, heading);
  sheet.skip(18);
  sheet.rule();
  sheet.skip(18);
  drawAddressee(sheet, heading);
  sheet.skip(28);
  return sheet;
}

interface Voidable {
  voided_on: Day | null;
  void_reason: string | null;
  is_returned?: boolean;
}

/** A void document says why, and is stamped on every page. */
export function finishDocument(sheet: Sheet, { voided_on, void_reason, is_returned }: Voidable) {
  if (!voided_on) return sheet.finish();

  sheet.skip(24);
  if (is_returned) {
    sheet.write(
      styled.strong(`Returned by the bank on ${formatDay(voided_on)}`, COLOURS.bad),
      styled.body('The money went back to the payer, so it has paid nothing.'),
    );
    return sheet.finish('RETURNED');
  }

  sheet.write(
    styled.strong(`Voided on ${formatDay(voided_on)}`, COLOURS.bad),
    styled.body(void_reason),
  );
  return sheet.finish('VOID');
}
