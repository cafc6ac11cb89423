import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton, Typography } from '@mui/material';
import { useFieldArray, useWatch } from 'react-hook-form';
import { formatDollars } from '../../../../../common/money';
import type { BankLine } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { BLANK_PART, kindOf, modesFor, remainderOf, type MatchValues, type Part } from './parts';
import { PayeePicker, TargetPicker } from './TargetPicker';

const Input = inputFor('MatchPart');

const pickerRow = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridAutoFlow: 'column',
  alignItems: 'start',
  gap: 1.5,
};

const row = {
  ...pickerRow,
  gridAutoFlow: 'row',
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
  const [mode, kind, parts] = useWatch<MatchValues, ['mode', 'kind', 'parts']>({
    name: ['mode', 'kind', 'parts'],
  });
  const { field, label, resource } = kindOf(line, { mode, kind });
  const isBatch = resource === 'payment-batches';
  const takesAmounts = mode !== 'return' && !isBatch;
  const rest = remainderOf(line, parts);

  function hintFor(index: number) {
    if (parts[index]?.amount != null) return undefined;
    if (mode === 'link' || resource === 'landlord-debts') return 'All that fits, if left empty';
    return index === parts.length - 1 && `${formatDollars(Math.max(rest, 0))} if left empty`;
  }

  function picker(index: number) {
    const input = { source: `parts.${index}.${field}`, label, autoFocus: index === 0 };
    const batchId = isBatch && parts[index]?.payment_batch_id;

    return (
      <Box sx={{ display: 'grid', gap: 2 }}>
        <TargetPicker key={field} {...input} resource={resource} />
        {batchId && <PayeePicker source={`parts.${index}.payee_id`} batchId={batchId} />}
      </Box>
    );
  }

  return (
    <>
      <ModeSwitch
        source="kind"
        label="Kind of record"
        modes={modesFor(line)[mode].kinds.map(({ name }, index) => ({ id: `${index}`, name }))}
      />
      {fields.map(({ id }, index) => (
        <Box
          key={id}
          role="group"
          aria-label={`Part ${index + 1}`}
          sx={takesAmounts ? row : pickerRow}
        >
          {picker(index)}
          {takesAmounts && (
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
          {mode === 'record' && !isBatch && describeRemainder(rest, parts)}
        </Typography>
      </Box>
      {isBatch ? (
        mode !== 'return' && (
          <Typography color="textSecondary">
            An approved batch is marked paid, with all its payments on the day of this line. A paid
            one is only linked.
          </Typography>
        )
      ) : (
        <Box sx={{ maxWidth: { sm: 340 } }}>
          <Input
            source="bank_charge"
            hint={`Optional: what the bank ${line.amount > 0 ? 'kept of this money' : 'added to this money'}`}
          />
        </Box>
      )}
    </>
  );
}
