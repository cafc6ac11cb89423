import MoneyOff from '@mui/icons-material/MoneyOffOutlined';
import { formatDay } from '../../../../../common/calendar';
import { termName } from '../../../../../common/terms';
import type { LateFee } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import { Badge, type Tone } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { WaiveDialog } from './WaiveDialog';

const { Field } = viewFields('late-fees');

const TONES: Record<LateFee['status'], Tone> = {
  charged: 'brand',
  waived: 'slate',
  cancelled: 'grey',
};

export function LateFeeBadge({ fee }: { fee: LateFee }) {
  return <Badge tone={TONES[fee.status]}>{termName(fee.status)}</Badge>;
}

export function LateFeeCard({ fee }: { fee: LateFee }) {
  const { rent_invoice, invoice, waived_on } = fee;
  const waive = fee.status === 'charged' && (
    <ActionButton
      action="edit"
      resource="late-fees"
      size="small"
      startIcon={<MoneyOff />}
      dialog={<WaiveDialog rentInvoice={rent_invoice} isCharged />}
    >
      Waive
    </ActionButton>
  );

  return (
    <DetailCard title="Late Fee" action={waive}>
      <Facts>
        <Field record={fee} source="amount" />
        <Fact label="Status" value={<LateFeeBadge fee={fee} />} />
        <Field record={fee} source="overdue_rent" />
        <LinkFact
          label="Rent Invoice"
          page="invoices"
          id={rent_invoice.id}
          value={rent_invoice.display_id}
        />
        {invoice && (
          <>
            <LinkFact
              label="Fee Invoice"
              page="invoices"
              id={invoice.id}
              value={invoice.display_id}
            />
            <Field record={fee} source="date" label="Charged On" />
          </>
        )}
        {waived_on && (
          <Fact label={`Waived on ${formatDay(waived_on)}`} value={fee.waive_reason} wide />
        )}
      </Facts>
    </DetailCard>
  );
}
