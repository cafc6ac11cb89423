import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton, Typography } from '@mui/material';
import { useFieldArray, useWatch } from 'react-hook-form';
import { formatDollars } from '../../../../../common/money';
import type { BankLine, Bill } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { RecordPicker } from '../../../records/form/RecordPicker';
import type { Picker } from '../../../records/registry/definitions';
import { joinNonEmpty } from '../../../ui/format';
import { describeBill, isUnpaid, UNPAID } from '../../billing/shared/bill-text';
import { modesFor, BLANK_PART, remainderOf, type MatchValues, type Part } from './parts';

const Input = inputFor('MatchPart');

// Paid bills are offered too, since the line may be a payment that was entered by hand.
const BILLS: Partial<Picker<Bill>> = {
  sortBy: 'outstanding',
  order: 'DESC',
  filter: { status: [...UNPAID.status, 'paid'] },
  describe: (bill) =>
    joinNonEmpty(
      ' · ',
      bill.bill_number,
      bill.payee?.name,
      describeBill(bill),
      bill.property.property_name,
      isUnpaid(bill) ? `${formatDollars(bill.outstanding)} to pay` : 'paid',
    ),
};

const pickerRow = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: 1.5,
};

const row = {
  ...pickerRow,
  gridTemplateColumns: { xs: 'minmax(0, 1fr) auto', sm: 'minmax(0, 1fr) 170px auto' },
  '& > div:first-of-type': { gridColumn: { xs: '1 / -1', sm: 'auto' } },
};

function describeRemainder(rest: number, parts: Part[]): string {
  if (rest < 0) return `${formatDollars(-rest)} more than the line`;
  if (parts.at(-1)?.amount == null) return '';
  return rest > 0 ? `${formatDollars(rest)} stays to be matched` : 'The whole line is matched';
}

export function PartsInput({ line }: { line: BankLine }) {
  const { fields, append, remove } = useFieldArray({ name: 'parts' });
  const [mode, parts] = useWatch<MatchValues, ['mode', 'parts']>({ name: ['mode', 'parts'] });
  const { field, label, resource } = modesFor(line)[mode];
  const rest = remainderOf(line, parts);

  function hintFor(index: number) {
    if (parts[index]?.amount != null) return undefined;
    if (mode === 'link') return 'All that fits, if left empty';
    return index === parts.length - 1 && `${formatDollars(Math.max(rest, 0))} if left empty`;
  }

  function picker(index: number) {
    const source = `parts.${index}.${field}`;
    const input = { source, label, required: true, autoFocus: index === 0 };

    if (resource === 'bills')
      return <RecordPicker key={field} {...input} resource="bills" picker={BILLS} />;
    return <RecordPicker key={field} {...input} resource={resource} />;
  }

  return (
    <>
      {fields.map(({ id }, index) => (
        <Box
          key={id}
          role="group"
          aria-label={`Part ${index + 1}`}
          sx={mode === 'return' ? pickerRow : row}
        >
          {picker(index)}
          {mode !== 'return' && (
            <Input
              prefix={`parts.${index}.`}
              source="amount"
              required={mode === 'record' && index < fields.length - 1}
              hint={hintFor(index)}
            />
          )}
          {fields.length > 1 && (
            <IconButton
              aria-label={`Remove Part ${index + 1}`}
              onClick={() => remove(index)}
              sx={{ mt: 3.25 }}
            >
              <Delete fontSize="small" />
            </IconButton>
          )}
        </Box>
      ))}
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
        <Button startIcon={<Add />} onClick={() => append(BLANK_PART)}>
          Add Part
        </Button>
        <Typography role="status" color={rest < 0 ? 'error' : 'textSecondary'}>
          {mode === 'record' && describeRemainder(rest, parts)}
        </Typography>
      </Box>
      <Box sx={{ maxWidth: { sm: 340 } }}>
        <Input
          source="bank_charge"
          hint={`Optional: what the bank ${line.amount > 0 ? 'kept of this money' : 'added to this money'}`}
        />
      </Box>
    </>
  );
}
