import { dayInSingapore, formatDay } from '../../../../../common/calendar.js';
import { toCents } from '../../../../../common/money.js';
import { payNowPayload } from '../../../../../common/singapore/paynow.js';
import { drawQrCode, LEFT, RIGHT, styled, type Sheet } from '../../../platform/pdf/index.js';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';
import type { Operator } from './operator.js';
import { money } from './wording.js';

const QR_SIZE = 132;
const PADDING = 14;

function instructions({ paynow_proxy: proxy, operator_name: name }: Operator) {
  if (!proxy) {
    return `Pay ${name ?? 'us'} as your tenancy agreement says, and quote the reference.`;
  }
  const kind = proxy.startsWith('+') ? 'mobile number' : 'UEN';
  return [
    "Scan the code with your bank's app, and it fills these in.",
    `Or pay to the ${kind} ${proxy}, and quote the reference.`,
  ].join('\n');
}

/** For a document about one sum, which a tenant could otherwise take for all that is owed. */
export function drawAccountBalance(sheet: Sheet, { balance }: TenantAccountView, note?: string) {
  const standing =
    balance > 0
      ? `You owe ${money(balance)} on your whole account`
      : `Your account is ${money(-balance)} in credit`;

  sheet.skip(24);
  sheet.write(
    styled.strong(`${standing}, as of ${formatDay(dayInSingapore())}.`),
    styled.quiet(note),
  );
}

/** With a PayNow QR code, if the operator has a proxy. Nothing, if nothing is owed. */
export function drawHowToPay(sheet: Sheet, operator: Operator, dollars: number, reference: string) {
  if (dollars <= 0) return;

  const { paynow_proxy: proxy, operator_name: payee } = operator;
  const left = LEFT + PADDING + (proxy ? QR_SIZE + PADDING + 4 : 0);
  const content = [
    styled.label(proxy ? 'PAY BY PAYNOW' : 'HOW TO PAY'),
    styled.figure(money(dollars)),
    styled.strong(`Reference ${reference}`),
    styled.quiet(instructions(operator)),
  ];
  const text = [{ left, width: RIGHT - PADDING - left, content }];
  const textHeight = sheet.heightOf(text);
  const height = Math.max(textHeight, proxy ? QR_SIZE : 0) + 2 * PADDING;

  sheet.skip(26);
  sheet.reserve(height);
  sheet.panel(height);
  const top = sheet.y;

  if (proxy) {
    const request = { proxy, payee: payee ?? '', amount: toCents(dollars), reference };
    drawQrCode(sheet, payNowPayload(request), LEFT + PADDING, top + PADDING, QR_SIZE);
  }
  sheet.skip((height - textHeight) / 2);
  sheet.row(text);
  sheet.y = top + height;
}
