import { Box, Button, FormHelperText, Link, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { formatDollars } from '../../../../../common/money';
import type { Supply } from '../../../api/generated/types';
import { ApiError, messageOf } from '../../../api/request';
import { useCreateRecord } from '../../../records/commands/record-writes';
import { useReportSuccess } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import { InputRow } from '../../../ui/form/FormSection';
import { formatNumber } from '../../../ui/format';
import type { OrderValues } from './order-values';

const Input = inputFor('OrderLine');

/** Stands inside the order's form, so it is not a form itself. */
function NewSupply({ onDone }: { onDone: (supply?: Supply) => void }) {
  const [values, setValues] = useState({ name: '', unit: '' });
  const create = useCreateRecord<Supply>('supplies');
  const reportSuccess = useReportSuccess();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => create(values),
    onSuccess(supply) {
      reportSuccess(`${supply.supply_number} created`);
      onDone(supply);
    },
  });
  const errors = error instanceof ApiError ? error.fieldErrors : {};

  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!isPending) mutate();
  }

  const input = (field: keyof typeof values) => ({
    value: values[field],
    error: field in errors,
    helperText: errors[field],
    autoComplete: 'off',
    onKeyDown: saveOnEnter,
    onChange: ({ target }: { target: { value: string } }) =>
      setValues({ ...values, [field]: target.value }),
  });

  return (
    <div role="group" aria-label="New Supply">
      <InputRow widths="minmax(0, 2fr) minmax(0, 1fr)">
        <TextField {...input('name')} label="Name of the New Supply" autoFocus />
        <TextField {...input('unit')} label="Unit" placeholder="bottle" />
      </InputRow>
      {error && !errors.name && !errors.unit && (
        <FormHelperText error>{messageOf(error)}</FormHelperText>
      )}
      <Box sx={{ display: 'flex', gap: 1, mt: 1 }}>
        <Button size="small" variant="outlined" disabled={isPending} onClick={() => mutate()}>
          Create Supply
        </Button>
        <Button size="small" color="inherit" onClick={() => onDone()}>
          Go Back
        </Button>
      </Box>
    </div>
  );
}

function describeStock({ in_stock, on_order, last_order }: Supply) {
  const ordered = on_order > 0 ? `, ${formatNumber(on_order)} on order` : '';
  const price = last_order ? `. Last ordered at ${formatDollars(last_order.unit_price)}` : '';
  return `${formatNumber(in_stock)} in stock${ordered}${price}`;
}

/** Choosing a supply gives the line its description and its last price. */
export function SupplyInput({ index, autoFocus }: { index: number; autoFocus: boolean }) {
  const { getValues, setValue, clearErrors } = useFormContext<OrderValues>();
  const line = `lines.${index}` as const;
  const supply = usePickedRecord('supplies', `${line}.supply_id`);
  const described = useRef({ id: getValues(`${line}.supply_id`) });
  const [mode, setMode] = useState<'picking' | 'creating' | 'returned'>('picking');

  useEffect(() => {
    if (!supply || supply.id === described.current.id) return;
    // A price that was typed for a line without a supply is meant for this one.
    const typed = described.current.id ? null : getValues(`${line}.unit_price`);
    described.current = supply;
    setValue(`${line}.description`, supply.name);
    setValue(`${line}.unit_price`, typed ?? supply.last_order?.unit_price ?? null);
    clearErrors(line);
  }, [supply, line, getValues, setValue, clearErrors]);

  function finish(created?: Supply) {
    if (created) setValue(`${line}.supply_id`, created.id);
    setMode('returned');
  }

  if (mode === 'creating') return <NewSupply onDone={finish} />;

  const offer = (
    <Link component="button" type="button" underline="always" onClick={() => setMode('creating')}>
      New Supply
    </Link>
  );
  return (
    <Input
      prefix={`${line}.`}
      source="supply_id"
      required
      autoFocus={autoFocus || mode === 'returned'}
      hint={supply ? describeStock(supply) : offer}
    />
  );
}
