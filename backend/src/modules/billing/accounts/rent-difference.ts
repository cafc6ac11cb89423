import { toDollars } from '#common/money';
import type { Month } from '#common/months';
import { MonthProperty } from '#platform/api';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { PickFields } from '#platform/records';
import { CorrectTenancy, tenancyRecord } from '#modules/leasing';
import { loadAccount } from '../receivables/account.js';
import { creditedOn, planCredits } from '../rent/credits.js';
import { billedRent, rentInvoicesOf } from '../rent/load-terms.js';
import { differencesInBilledMonths, rentChanged, type RentDifference } from '../rent/schedule.js';
import { Dollars } from '../shared/views.js';

const TERMS = ['start_date', 'end_date', 'monthly_rent', 'bill_from'] as const;

/** The terms that are about to be corrected. Omitted terms stay as they are. */
@Requires('write')
export class ProposedTerms extends PickFields(CorrectTenancy, TERMS) {}

export class RentDifferenceView {
  @MonthProperty() month!: Month;
  @Dollars() billed!: number;
  @Dollars('By the proposed terms') due!: number;
  @Dollars('To be charged. Negative when it is to be credited') difference!: number;
}

/** Of the rent alone. The correction's own preview also shows what happens to charges and discounts. */
export async function previewRentDifference(
  work: UnitOfWork,
  tenancyId: string,
  terms: ProposedTerms,
): Promise<RentDifferenceView[]> {
  const { state } = await work.load(tenancyRecord, { id: tenancyId });

  const given = TERMS.filter((name) => terms[name] !== undefined);
  const proposed = { ...state, ...Object.fromEntries(given.map((name) => [name, terms[name]])) };
  if (!rentChanged(state, proposed)) return [];

  const account = await loadAccount(work, tenancyId);
  const billed = billedRent(account, tenancyId);
  const invoices = rentInvoicesOf(account, tenancyId);
  const effectOf = (difference: RentDifference) => {
    const credits = planCredits(invoices, { tenancyId, differences: [difference] }, []);
    return Math.max(difference.amount, 0) - creditedOn(credits.flatMap(({ lines }) => lines));
  };

  return differencesInBilledMonths(proposed, billed).map((difference) => ({
    month: difference.month,
    billed: toDollars(billed.get(difference.month) ?? 0),
    due: toDollars(difference.rent?.amount ?? 0),
    difference: toDollars(effectOf(difference)),
  }));
}
