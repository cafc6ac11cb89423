import { Param } from '@nestjs/common';
import { sumOf, toDollars } from '#common/money';
import { OptionalId, ReadRoute, RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { DryRun, type UnitOfWork } from '#platform/eventing';
import { propertyLeaseRecord, propertyLeases } from '#modules/portfolio';
import { Dollars } from '../shared/views.js';
import {
  agreedDeposit,
  depositFigures,
  depositOf,
  handBackOf,
  unbilledDeposit,
  unpaidBillsOf,
} from './deposit.js';
import { suggestedDeposit } from './lease-bills.js';

/** Apart from `agreed`, every sum is 0 once the property has been handed back. */
class LeaseDeposit {
  @Dollars() agreed!: number;
  @Dollars('Paid to the landlord, on this lease and those that it renews') lodged!: number;
  @Dollars('How much of that was lodged before the books began') opening!: number;
  @Dollars('Billed, but not paid') unpaid!: number;
  @Dollars('The most that Pay Deposit takes') unbilled!: number;
  @Dollars('What Pay Deposit takes, unless it is given an amount') suggested!: number;
  @OptionalId() renewal_id!: string | null;
  @OptionalId() hand_back_id!: string | null;
}

async function readDeposit(work: UnitOfWork, id: string): Promise<LeaseDeposit> {
  const lease = await work.load(propertyLeaseRecord, { id });
  const { upTo, renewals } = await depositOf(work, lease);
  const unpaid = await unpaidBillsOf(work, upTo);

  return {
    agreed: toDollars(agreedDeposit(lease)),
    lodged: toDollars(depositFigures(upTo, unpaid).lodged),
    opening: toDollars(sumOf(upTo, (part) => part.lease.state.opening_deposit ?? 0)),
    unpaid: toDollars(sumOf(unpaid, ({ amount }) => amount)),
    unbilled: toDollars(unbilledDeposit(upTo)),
    suggested: toDollars(suggestedDeposit(upTo)),
    renewal_id: renewals[0]?.lease.id ?? null,
    hand_back_id: (await handBackOf(work, lease))?.id ?? null,
  };
}

@ResourceRoutes('property-leases')
export class LeaseDepositController {
  constructor(
    private readonly api: RecordsApi,
    private readonly dryRun: DryRun,
  ) {}

  @ReadRoute(':id/deposit', LeaseDeposit, 'What the landlord holds of its deposit')
  async deposit(@Param('id') key: string, @SignedIn() by: Caller) {
    const id = await this.api.liveId(propertyLeases, key, by);
    return readDeposit(this.dryRun.begin(), id);
  }
}
