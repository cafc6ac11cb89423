import { monthOf, shiftMonth } from '#common/months';
import { CreditInvoice, IssueInvoice, RecordReceipt, VoidInvoice, VoidReceipt } from '../index.js';
import type { DemoContext, PlannedTenancy } from '../../../demo/context.js';
import { openDebtsOf } from './rent.js';

/** The credit comes just after a rent run, while the invoice is unpaid. */
function creditRent(demo: DemoContext, planned: PlannedTenancy) {
  const credit = { amount: 150, reason: 'The air-conditioner was out of order for five days' };

  demo.timeline.plan(`${shiftMonth(monthOf(demo.today), -2)}-26`, async (context) => {
    const debts = await openDebtsOf(demo, planned);
    const id = debts.findLast((debt) => debt.outstanding >= planned.rent)?.id;
    return (await demo.dispatcher.dispatch(CreditInvoice, credit, context, { id })).ids;
  });
}

function chargeForCard({ timeline }: DemoContext, { tenancy }: PlannedTenancy, daysAgo: number) {
  const lines = [{ description: 'Replacing a lost access card', amount: 60 }];
  return timeline.on(timeline.daysAgo(daysAgo), IssueInvoice, () => ({
    tenancy_id: tenancy.id,
    lines,
  }));
}

function receiveByMistake({ timeline }: DemoContext, { tenancy }: PlannedTenancy) {
  const date = timeline.daysAgo(15);
  const receipt = timeline.on(date, RecordReceipt, () => {
    return { tenancy_id: tenancy.id, date, amount: 200, payment_method: 'PayNow' };
  });
  timeline.on(date, VoidReceipt, () => ({ reason: 'Entered on the wrong tenancy' }), receipt);
}

/** A credit note, one-off charges, and voids. */
export function planCorrections(demo: DemoContext, pickTenancy: () => PlannedTenancy): void {
  const { timeline } = demo;
  creditRent(demo, pickTenancy());
  receiveByMistake(demo, pickTenancy());
  chargeForCard(demo, pickTenancy(), 3);

  const voided = chargeForCard(demo, pickTenancy(), 12);
  timeline.on(timeline.daysAgo(11), VoidInvoice, () => ({ reason: 'The card was found' }), voided);
}
