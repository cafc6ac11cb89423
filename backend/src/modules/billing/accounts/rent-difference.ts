import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { toDollars } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';
import { Only, Rehearsals, Requires } from '../../../platform/index.js';
import { CorrectTenancy, tenancyRecord } from '../../leasing/index.js';
import { Dollars } from '../postings/views.js';
import { differencesSoFar, rentChanged } from '../rent/schedule.js';
import { billedRent, effectOf } from '../rent/tenancy-rent.js';
import { loadAccount } from './account.js';

const TERMS = ['start_date', 'end_date', 'monthly_rent', 'bill_from'] as const;

/** The terms that are about to be corrected. Those left out stay as they are. */
@Requires('write')
export class ProposedTerms extends Only(CorrectTenancy, TERMS) {}

export class RentDifferenceView {
  @ApiProperty({ example: '2026-03' }) month!: Month;
  @Dollars() billed!: number;
  @Dollars('By the proposed terms') due!: number;
  @Dollars('To be charged. Negative when it is to be credited') difference!: number;
}

export class PreviewRentDifference extends Query<RentDifferenceView[]> {
  constructor(
    readonly tenancyId: string,
    readonly terms: ProposedTerms,
  ) {
    super();
  }
}

@QueryHandler(PreviewRentDifference)
export class PreviewRentDifferenceHandler implements IQueryHandler<PreviewRentDifference> {
  constructor(private readonly rehearsals: Rehearsals) {}

  async execute({ tenancyId, terms }: PreviewRentDifference): Promise<RentDifferenceView[]> {
    const work = this.rehearsals.begin();
    const { state } = await work.load(tenancyRecord, { id: tenancyId });

    const given = TERMS.filter((name) => terms[name] !== undefined);
    const proposed = { ...state, ...Object.fromEntries(given.map((name) => [name, terms[name]])) };
    if (!rentChanged(state, proposed)) return [];

    const account = await loadAccount(work, tenancyId);
    const billed = billedRent(account, tenancyId);
    return differencesSoFar(proposed, billed).map((difference) => ({
      month: difference.month,
      billed: toDollars(billed.get(difference.month) ?? 0),
      due: toDollars(difference.rent?.amount ?? 0),
      difference: toDollars(effectOf(account, tenancyId, difference)),
    }));
  }
}
