import Add from '@mui/icons-material/Add';
import { Box, Button, Stack } from '@mui/material';
import { useState } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { LINE_KINDS } from '../../../../../common/inventory';
import { counted, termName } from '../../../../../common/terms';
import { useAllRecords } from '../../../api/reads';
import { RecordPicker } from '../../../records/form/RecordPicker';
import { Amount } from '../../../ui/Amount';
import { Disclosure } from '../../../ui/Disclosure';
import { FormColumns, FullWidth } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { formatList } from '../../../ui/format';
import { LineInputs } from './LineInputs';
import {
  amountOf,
  blankLine,
  isBlank,
  linesLike,
  type LineValues,
  type OrderValues,
} from './order-values';

/** `model_room_id` only chooses the room to copy; it is never sent. */
function CopyRoom({ onCopy }: { onCopy: (lines: LineValues[]) => void }) {
  const { setValue } = useFormContext();
  const room_id = useInputValue<string>('model_room_id');
  const { data } = useAllRecords(
    'assets',
    { room_id, status: 'active', owner: 'operator' },
    { sortBy: 'system_created_at', order: 'DESC', enabled: room_id !== null },
  );
  const lines = linesLike(data ?? []).reverse();
  const found = formatList(lines.map((line) => `${line.quantity} × ${line.description}`));

  function copy() {
    onCopy(lines);
    setValue('model_room_id', null);
  }

  return (
    <Disclosure title="Furnish Like Another Room" detail="Fills in the lines from its assets">
      <FormColumns>
        <RecordPicker
          source="model_room_id"
          label="Furnished Room"
          resource="rooms"
          hint={
            data ? found || 'You own no assets in this room' : "The landlord's assets are left out"
          }
        />
        {lines.length > 0 && (
          <Button variant="outlined" onClick={copy} sx={{ mt: { sm: 3 }, justifySelf: 'start' }}>
            Add {counted(lines.length, 'Line')}
          </Button>
        )}
      </FormColumns>
    </Disclosure>
  );
}

function Total() {
  const order = useWatch() as OrderValues;
  return (
    <Box role="status" aria-label="Total" sx={{ ml: 'auto', pl: 2, fontSize: '1rem' }}>
      Total <Amount dollars={amountOf(order.lines, order)} strong />
    </Box>
  );
}

export function LinesInput() {
  const { getValues, clearErrors } = useFormContext<OrderValues>();
  const { fields, append, remove, replace } = useFieldArray<OrderValues, 'lines'>({
    name: 'lines',
  });
  const [focusesLast, setFocusesLast] = useState(false);

  /** An untouched line gives way, so that an order of supplies need not start by removing one. */
  function add(lines: LineValues[]) {
    const [first, ...others] = getValues('lines');
    setFocusesLast(true);
    clearErrors('lines');
    const isAnotherLikeIt = lines.every((line) => isBlank(line) && line.kind === first?.kind);
    if (first && isBlank(first) && others.length === 0 && !isAnotherLikeIt) replace(lines);
    else append(lines, { shouldFocus: false });
  }

  return (
    <FullWidth>
      <Stack spacing={1.5}>
        {fields.map(({ id }, index) => (
          <LineInputs
            key={id}
            index={index}
            autoFocus={focusesLast && index === fields.length - 1}
            onRemove={() => remove(index)}
          />
        ))}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5 }}>
          {LINE_KINDS.map((kind) => (
            <Button
              key={kind}
              size="small"
              startIcon={<Add />}
              onClick={() => add([blankLine(kind)])}
            >
              Add {termName(kind)}
            </Button>
          ))}
          <Total />
        </Box>
        <CopyRoom onCopy={add} />
      </Stack>
    </FullWidth>
  );
}
