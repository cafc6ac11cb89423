import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, IconButton } from '@mui/material';
import { useEffect, useRef } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { guessCategory } from '../../../../../common/asset-category';
import { useAllRecords } from '../../../api/reads';
import { inputFor } from '../../../records/form/FieldInput';
import { RecordPicker } from '../../../records/form/RecordPicker';
import { FullWidth } from '../../../ui/form/FormSection';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { BLANK_ITEM, type Item, itemsOf } from './furnishing';

const Input = inputFor('Furnishing');

const line = {
  display: 'grid',
  gridTemplateColumns: {
    xs: '64px repeat(2, minmax(0, 1fr)) 22px',
    sm: 'minmax(0, 1fr) 88px 150px 130px 22px',
  },
  alignItems: 'start',
  gap: 1.5,
  mb: 2,
  pb: { xs: 2, sm: 0 },
  borderBottom: { xs: '1px solid var(--line)', sm: 0 },
  '& > div:first-of-type': { gridColumn: { xs: '1 / -1', sm: 'auto' } },
};

function ItemInputs({ index, onRemove }: { index: number; onRemove: () => void }) {
  const prefix = `items.${index}.`;
  useSuggestion(`${prefix}category`, guessCategory(useInputValue<string>(`${prefix}name`) ?? ''));

  return (
    <Box role="group" aria-label={`Item ${index + 1}`} sx={line}>
      <div>
        <Input prefix={prefix} source="name" placeholder="Queen bed" />
      </div>
      <Input prefix={prefix} source="quantity" label="Each" />
      <Input prefix={prefix} source="category" />
      <Input prefix={prefix} source="owner" />
      <IconButton
        size="small"
        aria-label={`Remove Item ${index + 1}`}
        onClick={onRemove}
        sx={{ mt: 3.5, mx: -0.5 }}
      >
        <Close fontSize="small" />
      </IconButton>
    </Box>
  );
}

export function FurnishItems() {
  const { getValues } = useFormContext<{ items: Item[] }>();
  const { fields, append, remove, replace } = useFieldArray({ name: 'items' });
  const room_id = useInputValue<string>('model_id');
  const filter = { room_id, status: 'active' };
  const model = useAllRecords('assets', filter, { sortBy: 'name', enabled: room_id !== null });
  const copied = useRef<{ from: string | null; names: Item['name'][] }>({ from: null, names: [] });

  // A copy is made once. It replaces the copy of another room, and keeps what was typed.
  useEffect(() => {
    if (!room_id || !model.data || copied.current.from === room_id) return;

    const items = itemsOf(model.data);
    const names = items.map(({ name }) => name);
    const replaced = [...copied.current.names, ...names];
    const typed = getValues('items').filter(({ name }) => name && !replaced.includes(name));
    copied.current = { from: room_id, names };
    replace(typed.length + items.length > 0 ? [...typed, ...items] : [BLANK_ITEM]);
  }, [room_id, model.data, getValues, replace]);

  return (
    <>
      <RecordPicker
        source="model_id"
        label="Copy from a furnished room"
        resource="rooms"
        hint={room_id && model.total === 0 ? 'That room has no assets' : 'Or list the items below'}
      />
      <FullWidth>
        {fields.map(({ id }, index) => (
          <ItemInputs key={id} index={index} onRemove={() => remove(index)} />
        ))}
        <Button size="small" startIcon={<Add />} onClick={() => append(BLANK_ITEM)}>
          Add Item
        </Button>
      </FullWidth>
    </>
  );
}
