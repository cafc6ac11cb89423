import { Box } from '@mui/material';
import type { InvoiceLine, TenancySchedule } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { Amount } from '../../../ui/Amount';

export const useSchedule = (tenancyId: string) =>
  useJson<TenancySchedule>(`tenancies/${tenancyId}/schedule`);

export const invoicesToCome = ({ invoices }: TenancySchedule) =>
  invoices.filter(({ invoice_id }) => !invoice_id);

/** Whether a tenancy still waits for its first invoice. */
export const isUnbilled = ({ invoices }: TenancySchedule) =>
  invoices.length > 0 && invoices.every(({ invoice_id }) => !invoice_id);

const row = { display: 'flex', justifyContent: 'space-between', gap: 2 };

/** An invoice's lines within a cell. A single line needs no amount beside the invoice's own. */
export function LineList({ lines }: { lines: Pick<InvoiceLine, 'description' | 'amount'>[] }) {
  return lines.map(({ description, amount }, index) => (
    <Box key={index} sx={row}>
      <span>{description}</span>
      {lines.length > 1 && (
        <Box component="span" sx={{ color: 'text.secondary' }}>
          <Amount dollars={amount} />
        </Box>
      )}
    </Box>
  ));
}
