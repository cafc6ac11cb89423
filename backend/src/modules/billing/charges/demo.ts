import { addMonths } from '#common/calendar';
import { ChangeTenancyRent, CorrectTenancy } from '#modules/leasing';
import type { DemoContext } from '../../../demo/context.js';
import { CreateCharge } from './index.js';

const ANNIVERSARY = { billing_cycle: 'anniversary', payment_day: null };

/** Some new tenants have parking, a welcome offer or a rise, and the latest are billed by anniversary. */
export default function planBillingTerms({
  timeline,
  tenancies,
  billingStart,
  today,
}: DemoContext): void {
  const signed = tenancies.filter((one) => !one.isRenewal && one.bookedOn >= billingStart);

  for (const [index, { tenancy, bookedOn, start_date, end_date, rent }] of signed.entries()) {
    const charge = (description: string, amount: number, frequency: string) =>
      timeline.on(bookedOn, CreateCharge, () => {
        return { tenancy_id: tenancy.id, description, amount, frequency, start_date };
      });
    const from = addMonths(start_date, 6);

    if (index % 6 === 0) charge('Parking', 80, 'monthly');
    if (index % 9 === 0) charge('Welcome offer', -200, 'once');
    if (index % 7 === 1 && from < end_date) {
      timeline.on(bookedOn, ChangeTenancyRent, () => ({ from, monthly_rent: rent + 50 }), tenancy);
    }
    if (start_date > today) timeline.on(bookedOn, CorrectTenancy, () => ANNIVERSARY, tenancy);
  }
}
