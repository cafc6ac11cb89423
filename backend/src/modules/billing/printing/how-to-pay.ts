import { dayInSingapore, formatDay } from '#common/calendar';
import { toCents } from '#common/money';
import { payNowPayload } from '#common/singapore/paynow';
import { drawQrCode, LEFT, RIGHT, styled, type PdfLayout } from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';
import { formatMoney } from '#modules/printing/layout';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';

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

/** Shows the account's balance, so that a tenant does not take one document's amount for the total. */
export function drawAccountBalance(pdf: PdfLayout, { balance }: TenantAccountView, note?: string) {
  const summary =
    balance > 0
      ? `You owe ${formatMoney(balance)} on your whole account`
      : `Your account is ${formatMoney(-balance)} in credit`;

  pdf.skip(24);
  pdf.write(styled.strong(`${summary}, as of ${formatDay(dayInSingapore())}.`), styled.quiet(note));
}

/** Draws the payment instructions if anything is owed, with a QR code if PayNow is set up. */
export function drawHowToPay(
  pdf: PdfLayout,
  operator: Operator,
  dollars: number,
  reference: string,
) {
  if (dollars <= 0) return;

  const { paynow_proxy: proxy, operator_name: payee } = operator;
  const left = LEFT + PADDING + (proxy ? QR_SIZE + PADDING + 4 : 0);
  const content = [
    styled.label(proxy ? 'PAY BY PAYNOW' : 'HOW TO PAY'),
    styled.figure(formatMoney(dollars)),
    styled.strong(`Reference ${reference}`),
    styled.quiet(instructions(operator)),
  ];
  const text = [{ left, width: RIGHT - PADDING - left, content }];
  const textHeight = pdf.heightOf(text);
  const height = Math.max(textHeight, proxy ? QR_SIZE : 0) + 2 * PADDING;

  pdf.skip(26);
  pdf.reserve(height);
  pdf.panel(height);
  const top = pdf.y;

  if (proxy) {
    const request = { proxy, payee: payee ?? '', amount: toCents(dollars), reference };
    drawQrCode(pdf, payNowPayload(request), LEFT + PADDING, top + PADDING, QR_SIZE);
  }
  pdf.skip((height - textHeight) / 2);
  pdf.row(text);
  pdf.y = top + height;
}
