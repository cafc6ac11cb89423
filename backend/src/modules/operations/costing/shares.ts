import { daysBetween, formatDay, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { InvalidInput } from '#platform/errors';

/** A fault that shows this early in a stay was there before the tenant. */
const FREE_DAYS = 30;

/** The terms that decide who pays for a repair. `name` is a display id. */
export interface Terms {
  date: Day;
  amount: Cents;
  isRenovation?: boolean;
  tenancy?: { name: string; cap?: Cents | null; stayStart: Day; reportedOn?: Day };
  lease?: { name: string; cap?: Cents | null };
  /** What a move-out inspection charges for the damage, or a settlement has deducted for it. */
  damage?: { name: string; amount: Cents; isDeducted: boolean };
}

interface Suggestion {
  amount: Cents;
  reason: string;
}

interface GivenShares {
  tenant_share?: Cents | null;
  landlord_share?: Cents | null;
}

const nothing = (reason: string): Suggestion => ({ amount: 0, reason });

const OWN_COST = nothing('A renovation is your own cost, not a repair');

const describeDamage = ({ name, amount, isDeducted }: NonNullable<Terms['damage']>) =>
  isDeducted
    ? `${name} has deducted ${formatCents(amount)} for this damage`
    : `${name} has ${formatCents(amount)} to deduct from the deposit for this damage`;

function suggestForTenant({ date, amount, tenancy, isRenovation, damage }: Terms): Suggestion {
  if (damage) return nothing(describeDamage(damage));
  if (isRenovation) return OWN_COST;
  if (!tenancy) return nothing('No tenancy is charged');

  const { name, cap, stayStart, reportedOn } = tenancy;
  if (cap == null) return nothing(`Tenancy ${name} has no minor repair cap`);

  const dayOfStay = (day: Day) => daysBetween(stayStart, day) + 1;
  const day = dayOfStay(date);
  if (day < 1) return nothing(`The stay only begins on ${formatDay(stayStart)}`);
  if (day <= FREE_DAYS) {
    return nothing(
      `Day ${day} of the stay: the tenant pays nothing in the first ${FREE_DAYS} days`,
    );
  }

  // A ticket's date is when staff logged it, so it informs the decision and does not make it.
  const reported = reportedOn ? dayOfStay(reportedOn) : 0;
  const note =
    reported >= 1 && reported <= FREE_DAYS ? `. The ticket was logged on day ${reported}` : '';
  return {
    amount: Math.min(amount, cap),
    reason: `Day ${day} of the stay: the tenant pays up to ${formatCents(cap)}${note}`,
  };
}

function suggestForLandlord(
  { date, amount, lease, isRenovation, damage }: Terms,
  tenantShare: Cents,
): Suggestion {
  if (damage) return nothing('The tenant is charged for this damage');
  if (isRenovation) return OWN_COST;
  if (!lease) return nothing(`No lease covers ${formatDay(date)}`);
  if (lease.cap == null) return nothing(`Lease ${lease.name} has no minor repair cap`);

  const excess = Math.max(amount - lease.cap, 0);
  const left = amount - tenantShare;
  const rule = `The landlord pays what exceeds ${formatCents(lease.cap)}`;
  return excess > left
    ? { amount: left, reason: `${rule}, but the tenant's share leaves only ${formatCents(left)}` }
    : { amount: excess, reason: rule };
}

/** The part of a cost that a deposit has paid cannot be shared out again. */
function checkNotPaidTwice({ amount, damage }: Terms, field: keyof GivenShares, shared: Cents) {
  if (!damage?.isDeducted) return;

  const left = Math.max(amount - damage.amount, 0);
  if (shared > left) {
    throw new InvalidInput({
      [field]: `${describeDamage(damage)}, which leaves ${formatCents(left)} of the cost to share`,
    });
  }
}

/** A given share is used as given, and one left out takes its suggested value. */
export function decideShares(terms: Terms, given: GivenShares = {}) {
  const { amount, date } = terms;

  const forTenant = suggestForTenant(terms);
  const tenant = given.tenant_share ?? forTenant.amount;
  if (tenant > amount) {
    throw new InvalidInput({
      tenant_share: `The tenant's share cannot exceed the cost of ${formatCents(amount)}`,
    });
  }
  if (tenant > 0 && !terms.tenancy) {
    throw new InvalidInput({ tenant_share: "A tenant's share needs a tenancy to invoice" });
  }
  checkNotPaidTwice(terms, 'tenant_share', tenant);

  const forLandlord = suggestForLandlord(terms, tenant);
  const landlord = given.landlord_share ?? forLandlord.amount;
  if (landlord > amount - tenant) {
    const limit =
      tenant > 0
        ? `the ${formatCents(amount - tenant)} that the tenant's share leaves`
        : `the cost of ${formatCents(amount)}`;
    throw new InvalidInput({ landlord_share: `The landlord's share cannot exceed ${limit}` });
  }
  if (landlord > 0 && !terms.lease) {
    throw new InvalidInput({
      landlord_share: `A landlord's share needs a lease, and none covers ${formatDay(date)}`,
    });
  }
  checkNotPaidTwice(terms, 'landlord_share', tenant + landlord);
  return { tenant, landlord, forTenant, forLandlord };
}
