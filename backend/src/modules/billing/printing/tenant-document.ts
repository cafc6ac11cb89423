import { formatDay, formatPeriod, type Day } from '#common/calendar';
import { COLOURS, styled, type PdfLayout } from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';

/** What every layout for a tenant is given. */
export interface DocumentData {
  operator: Operator;
  account: TenantAccountView;
}

/** From the first tenancy's start to the last one's end. */
export const formatStay = ({ start_date, end_date }: TenantAccountView) =>
  start_date && formatPeriod({ start_date, end_date });

interface Voidable {
  voided_on: Day | null;
  void_reason: string | null;
  is_returned?: boolean;
}

/** A void document gets its reason at the end, and a stamp on every page. */
export function finishDocument(pdf: PdfLayout, { voided_on, void_reason, is_returned }: Voidable) {
  if (!voided_on) return pdf.finish();

  pdf.skip(24);
  if (is_returned) {
    pdf.write(
      styled.strong(`Returned by the bank on ${formatDay(voided_on)}`, COLOURS.bad),
      styled.body('The money went back to the payer, so it has paid nothing.'),
    );
    return pdf.finish('RETURNED');
  }

  pdf.write(
    styled.strong(`Voided on ${formatDay(voided_on)}`, COLOURS.bad),
    styled.body(void_reason),
  );
  return pdf.finish('VOID');
}
