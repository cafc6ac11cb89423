import { useNavigate } from 'react-router';
import { dayInSingapore } from '../../../common/calendar';
import type { Invoice, Tenancy } from '../api/records';
import { useCreateRecord, useWriteSucceeded } from '../api/writes';
import { TenancyPicker } from '../money/TenancyPicker';
import { pathTo } from '../paths';
import { FormDialog } from '../shared/form/FormDialog';
import { FormSection, Wide } from '../shared/form/FormSection';
import { CalendarDay } from '../shared/form/inputs';
import { tenantNames } from '../tenancies/tenant-names';
import { BLANK_LINE, LinesInput } from './LinesInput';

interface InvoiceCreateProps {
  /** Without one, the dialog asks for the tenancy and leads to the new invoice's page. */
  tenancy?: Tenancy;
  onClose: () => void;
}

/** A one-off charge. Monthly rent comes from rent runs. */
export default function InvoiceCreate({ tenancy, onClose }: InvoiceCreateProps) {
  const create = useCreateRecord<Invoice>('invoices');
  const succeeded = useWriteSucceeded();
  const navigate = useNavigate();

  return (
    <FormDialog
      title={tenancy ? `New Invoice for ${tenantNames(tenancy)}` : 'New Invoice'}
      submitLabel="Issue Invoice"
      pendingLabel="Issuing..."
      failureMessage="Failed to issue invoice."
      initialValues={{ tenancy_id: tenancy?.id, date: dayInSingapore(), lines: [BLANK_LINE] }}
      save={create}
      onSaved={(invoice) => {
        succeeded(`${invoice.invoice_number} issued`, invoice);
        if (!tenancy) void navigate(pathTo('invoices', invoice.id));
      }}
      onClose={onClose}
    >
      <FormSection title="Invoice Details">
        {!tenancy && (
          <Wide>
            <TenancyPicker />
          </Wide>
        )}
        <CalendarDay source="date" label="Invoice Date" />
        <CalendarDay source="due_date" label="Due Date" hint="14 days later, if left blank" />
      </FormSection>
      <FormSection title="Lines">
        <LinesInput />
      </FormSection>
    </FormDialog>
  );
}
