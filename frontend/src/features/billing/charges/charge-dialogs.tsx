import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { type Day, dayInSingapore, isDay } from '../../../../../common/calendar';
import { lastDayOf, monthOf } from '../../../../../common/months';
import type { ChargeView as Charge } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import { InputRow } from '../../../ui/form/FormSection';
import { useInputDay } from '../../../ui/form/suggestions';
import { isDiscount, nounOf, rateOf } from './charge';

const Input = inputFor('CreateCharge');

export type ChargeNoun = ReturnType<typeof nounOf>;

/** The amount is positive here, also for a discount. */
type ChargeForm = Partial<
  Pick<Charge, 'tenancy_id' | 'description' | 'amount' | 'frequency' | 'start_date' | 'end_date'>
>;

const WORDING = {
  Charge: {
    intro: 'It is a line on the rent invoice, or on the next one if that is issued already.',
    example: 'Parking',
  },
  Discount: {
    intro: 'It comes off the rent invoice. What is more than the invoice carries forward.',
    example: 'Welcome discount',
  },
};

const isMisplacedDiscount = (noun: ChargeNoun, { amount }: ChargeForm) =>
  noun === 'Charge' && (amount ?? 0) < 0;

function toChargeBody(noun: ChargeNoun, values: ChargeForm) {
  if (isMisplacedDiscount(noun, values)) {
    throw new ApiError('', 400, { amount: 'A charge cannot be negative. Use Add Discount' });
  }
  const { amount, frequency, end_date } = values;
  return {
    ...values,
    amount: noun === 'Discount' && amount ? -Math.abs(amount) : amount,
    end_date: (frequency === 'monthly' && end_date) || null,
  };
}

/** Without `saved`, the inputs are for a new charge. */
function ChargeInputs({ noun, saved }: { noun: ChargeNoun; saved?: Charge }) {
  const values = useWatch<ChargeForm>();
  const { tenancy_id, description, amount, frequency, start_date, end_date } = values;
  const isMonthly = frequency === 'monthly';

  const hasDates = isDay(start_date) && (!isMonthly || !end_date || isDay(end_date));
  const isWhole = (saved ?? tenancy_id) && amount && frequency && hasDates;
  // The effect shows as soon as there is an amount, whatever the description will be.
  const body =
    isWhole && !isMisplacedDiscount(noun, values)
      ? toChargeBody(noun, { ...values, description: description || noun })
      : null;
  const preview = useCommandPreview(saved ? `charges/${saved.id}/correct` : 'charges', body);

  return (
    <>
      <Input
        source="description"
        placeholder={WORDING[noun].example}
        hint="As the invoice will word it"
        autoFocus={Boolean(saved ?? tenancy_id)}
      />
      <InputRow>
        <Input source="amount" label={noun === 'Discount' ? 'Amount Off' : undefined} />
        <Input source="frequency" />
      </InputRow>
      <Input
        source="start_date"
        label={isMonthly ? undefined : 'Date'}
        hint={
          isMonthly
            ? 'A part of a month is prorated, like the rent'
            : 'It goes with the rent for this day'
        }
      />
      {isMonthly && <Input source="end_date" hint="Without one, it carries over to renewals" />}
      <CommandPreviewPanel preview={preview} />
    </>
  );
}

export interface ChargeCreateProps {
  noun: ChargeNoun;
  /** Without a tenancy, the dialog asks for one. */
  tenancyId?: string;
  start?: Day;
}

export function ChargeCreate({ noun, tenancyId, start = dayInSingapore() }: ChargeCreateProps) {
  const frequency = noun === 'Charge' ? 'monthly' : 'once';
  const initialValues: ChargeForm = { tenancy_id: tenancyId, frequency, start_date: start };

  return (
    <CreateDialog
      narrow
      resource="charges"
      title={`Add ${noun}`}
      submitLabel={`Add ${noun}`}
      pendingLabel="Adding..."
      successMessage={`${noun} added`}
      failureMessage={`Failed to add ${noun.toLowerCase()}.`}
      initialValues={initialValues}
      toBody={(values) => toChargeBody(noun, values)}
    >
      <Typography color="textSecondary">{WORDING[noun].intro}</Typography>
      {!tenancyId && <Input source="tenancy_id" />}
      <ChargeInputs noun={noun} />
    </CreateDialog>
  );
}

export function ChargeEdit({ charge }: { charge: Charge }) {
  const { description, frequency, start_date, end_date } = charge;
  const amount = Math.abs(charge.amount);
  const initialValues: ChargeForm = { description, amount, frequency, start_date, end_date };
  const noun = nounOf(charge);

  return (
    <EditDialog
      narrow
      resource="charges"
      record={charge}
      title={`Edit ${noun} ${charge.charge_number}`}
      initialValues={initialValues}
      toBody={(values) => toChargeBody(noun, values)}
    >
      <Typography color="textSecondary">
        This corrects it from its start, also where it is billed already.
        {frequency === 'monthly' && ' For a new amount from a later day, end it and add another.'}
      </Typography>
      <ChargeInputs noun={noun} saved={charge} />
    </EditDialog>
  );
}

function LastDayInput({ charge }: { charge: Charge }) {
  const end_date = useInputDay('end_date');
  const preview = useCommandPreview(`charges/${charge.id}/correct`, end_date ? { end_date } : null);

  return (
    <>
      <Input source="end_date" required hint="The last day that it applies" />
      <CommandPreviewPanel preview={preview} />
    </>
  );
}

export function ChargeEnd({ charge }: { charge: Charge }) {
  const noun = nounOf(charge);
  const endOfMonth = lastDayOf(monthOf(dayInSingapore()));
  const suggested = charge.end_date ?? (charge.start_date <= endOfMonth ? endOfMonth : null);

  function toBody(values: { end_date: Day | null }) {
    // The API takes an empty end date to mean that the charge never ends.
    if (!values.end_date) throw new ApiError('', 400, { end_date: 'End date is required' });
    return values;
  }

  return (
    <EditDialog
      narrow
      resource="charges"
      record={charge}
      title={`End ${noun} ${charge.charge_number}`}
      submitLabel={`End ${noun}`}
      initialValues={{ end_date: suggested }}
      toBody={toBody}
    >
      <Typography color="textSecondary">
        {charge.description}, {rateOf(charge)}. What is billed for later days is{' '}
        {isDiscount(charge) ? 'taken back' : 'credited'}.
      </Typography>
      <LastDayInput charge={charge} />
    </EditDialog>
  );
}

export function ChargeDelete({ charge, staysOnPage }: { charge: Charge; staysOnPage?: boolean }) {
  const undone = isDiscount(charge) ? 'taken back' : 'credited';

  return (
    <DeleteDialog
      resource="charges"
      record={charge}
      title={`Delete ${nounOf(charge)}?`}
      explanation={`This soft-deletes ${charge.charge_number}, ${charge.description}. What has been invoiced of it is ${undone}.`}
      staysOnPage={staysOnPage}
      showsEffects
    />
  );
}
