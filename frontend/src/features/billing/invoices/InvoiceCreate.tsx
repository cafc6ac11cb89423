import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton } from '@mui/material';
import { useFieldArray, useWatch } from 'react-hook-form';
import { CHARGE_KINDS } from '../../../../../common/billing';
import { dayInSingapore } from '../../../../../common/calendar';
import { toCents, toDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import type { CreateProps } from '../../../records/registry/definitions';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { Totals } from '../../../ui/Totals';
import { tenantNames } from '../../leasing/tenancies/tenancy';

const Input = inputFor('IssueInvoice');
const LineInput = inputFor('Charge');

interface Line {
  kind: (typeof CHARGE_KINDS)[number];
  description: string | null;
  amount: number | null;
}

/** Every key is set, or a new line would show the values of the removed line that had its index. */
const BLANK_LINE: Line = { kind: 'other', description: null, amount: null };

const row = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 1fr auto', sm: '1fr 130px 150px auto' },
  alignItems: 'start',
  gap: 1.5,
  mb: 2,
  '& > div:first-of-type': { gridColumn: { xs: '1 / -1', sm: 'auto' } },
};

function LinesInput() {
  const { fields, append, remove } = useFieldArray({ name: 'lines' });
  const lines = useWatch<{ lines: Line[] }, 'lines'>({ name: 'lines' });
  const total = lines.reduce((sum, line) => sum + toCents(line.amount ?? 0), 0);

  return (
    <FullWidth>
      {fields.map(({ id }, index) => (
        <Box key={id} role="group" aria-label={`Line ${index + 1}`} sx={row}>
          <LineInput prefix={`lines.${index}.`} source="description" />
          <LineInput prefix={`lines.${index}.`} source="kind" label="Type" required />
          <LineInput prefix={`lines.${index}.`} source="amount" />
          <IconButton
            aria-label={`Remove Line ${index + 1}`}
            disabled={fields.length === 1}
            onClick={() => remove(index)}
            sx={{ mt: 3.25 }}
          >
            <Delete fontSize="small" />
          </IconButton>
        </Box>
      ))}
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', pr: 6 }}>
        <Button startIcon={<Add />} onClick={() => append(BLANK_LINE)}>
          Add Line
        </Button>
        <Totals lines={[['Total', toDollars(total)]]} />
      </Box>
    </FullWidth>
  );
}

interface InvoiceCreateProps extends Partial<CreateProps<'invoices'>> {
  /** Without a tenancy, the dialog asks for one and then opens the new invoice's page. */
  tenancy?: Tenancy;
}

/** A one-off charge. Monthly rent comes from rent runs. */
export default function InvoiceCreate({ tenancy, defaults }: InvoiceCreateProps) {
  return (
    <CreateDialog
      resource="invoices"
      defaults={defaults}
      verb="Issue"
      title={tenancy ? `New Invoice for ${tenantNames(tenancy)}` : 'New Invoice'}
      initialValues={{ tenancy_id: tenancy?.id, date: dayInSingapore(), lines: [BLANK_LINE] }}
      opensRecord={!tenancy}
    >
      <FormSection title="Invoice Details">
        {!tenancy && <Input source="tenancy_id" fullWidth />}
        <Input source="date" label="Invoice Date" />
        <Input source="due_date" hint="14 days later, if left blank" />
      </FormSection>
      <FormSection title="Lines">
        <LinesInput />
      </FormSection>
    </CreateDialog>
  );
}
