import { addDays, type Day, dayInSingapore, formatDay } from '../../../../../common/calendar';
import { CreateDialog } from '../../../records/form/RecordDialog';
import { FormSection } from '../../../ui/form/FormSection';
import { suggestedBillFrom } from '../lease-terms/period';
import { LeaseInputs } from './LeaseInputs';

interface LeaseCreateProps {
  propertyId: string;
  /** When the property's last lease ends. A new one usually follows it without a gap. */
  lastDay?: Day;
}

export default function LeaseCreate({ propertyId, lastDay }: LeaseCreateProps) {
  const start = lastDay && addDays(lastDay, 1);

  return (
    <CreateDialog
      resource="property-leases"
      title="Add Lease"
      initialValues={{
        property_id: propertyId,
        start_date: start,
        bill_from: suggestedBillFrom(start ? { start_date: start } : null, dayInSingapore()),
      }}
    >
      <FormSection title="Lease Details">
        <LeaseInputs startHint={lastDay && `The last lease runs to ${formatDay(lastDay)}`} />
      </FormSection>
    </CreateDialog>
  );
}
