import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { BookingFee } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { joinNonEmpty } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { amountCell, AmountWithStatus, MoneyBadge } from '../../billing/shared/MoneyBadge';
import { transferStatus } from '../../billing/shared/transfers';

const { column, numberColumn } = viewFields('booking-fees');

/** What its status alone does not say. */
const outcomeOf = ({ tenancy, refunded, forfeited, is_refund_due }: BookingFee) =>
  joinNonEmpty(
    ' · ',
    tenancy && `To ${tenancy.display_id}`,
    refunded > 0 && forfeited > 0 ? `${formatDollars(forfeited)} kept` : null,
    is_refund_due ? 'Still to be paid out' : null,
  );

export const FEE_TABLE: TableLayout<BookingFee> = {
  columns: [
    numberColumn('booking_fee_number'),
    column('date'),
    {
      label: 'From',
      render: ({ enquiry, property }) => (
        <TwoLines below={property.property_name}>{enquiry.label}</TwoLines>
      ),
    },
    column('payment_method', { label: 'Method' }),
    column('amount', { render: amountCell }),
    column('status', {
      render: (fee) => (
        <TwoLines below={outcomeOf(fee)}>
          <MoneyBadge status={transferStatus(fee)} />
        </TwoLines>
      ),
    }),
  ],
  summary: (fee) => ({
    title: fee.enquiry.label,
    details: [fee.booking_fee_number, formatDay(fee.date), outcomeOf(fee)],
    aside: <AmountWithStatus dollars={fee.amount} status={fee.status} />,
  }),
};
