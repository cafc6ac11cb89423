import { formatDay, type Day } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Arrears, OpenDebt, Settings } from '../../../api/generated/types';
import { totalOf } from '../../../ui/money';

type Operator = Pick<Settings, 'operator_name' | 'paynow_proxy'>;

/** A message about the debts that are overdue, in plain text that any messenger can carry. */
export function reminderText(
  { tenancy, property }: Pick<Arrears, 'tenancy' | 'property'>,
  debts: OpenDebt[],
  operator: Operator,
  today: Day,
): string {
  const overdue = debts.filter((debt) => debt.due_date < today);
  const total = totalOf(overdue, 'outstanding');
  const place = `${tenancy.room.room_number}, ${property.property_name}`;
  const how = operator.paynow_proxy ? `by PayNow to ${operator.paynow_proxy}, ` : '';
  const itemOf = ({ description, reference, due_date, outstanding }: OpenDebt) =>
    `- ${description} (${reference}, due ${formatDay(due_date)}): ${formatDollars(outstanding)}`;

  return [
    tenancy.tenant ? `Hi ${tenancy.tenant.name},` : 'Hello,',
    `This is a reminder that ${formatDollars(total)} is overdue for ${place}:`,
    overdue.map(itemOf).join('\n'),
    `Please pay ${how}quoting the reference ${tenancy.payment_reference}. If you have already paid, please let us know.`,
    operator.operator_name ? `Thank you,\n${operator.operator_name}` : 'Thank you.',
  ].join('\n\n');
}
