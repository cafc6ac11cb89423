import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { formatDollars } from '../../../../../common/money';
import { monthOf, shiftMonth } from '../../../../../common/months';
import { dateInMonth, describeRhythm } from '../../../../../common/recurrence';
import type { Bill, RecurringBill } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { describeBill } from '../shared/bill-text';
import { RaisedBillsPanel } from './RaisedBillsPanel';

const Input = inputFor('RepeatBill');

const Effect = ({ path }: { path: string }) => <RaisedBillsPanel path={path} body={useWatch()} />;

export function RepeatDialog({ bill }: { bill: Bill }) {
  const path = `bills/${bill.id}/repeat`;
  const repeat = useCommand<RecurringBill>(path);
  const rhythm = describeRhythm({ every: 1, unit: 'month', first_date: bill.date });
  const first_date = dateInMonth(bill.date, shiftMonth(monthOf(bill.date), 1));

  return (
    <FormDialog
      title={`Repeat ${bill.bill_number} Monthly`}
      narrow
      submitLabel="Repeat Monthly"
      failureMessage={`Failed to repeat ${bill.bill_number}.`}
      successMessage={(saved: RecurringBill) => `${saved.recurring_bill_number} created`}
      initialValues={{ description: describeBill(bill), first_date }}
      save={repeat}
    >
      <Typography>
        {rhythm}, a bill like this one is raised for {formatDollars(bill.amount)}.
      </Typography>
      <Input source="description" />
      <Input source="first_date" label="Repeat From" hint="No bill is raised before this day" />
      <Input source="last_date" hint="Leave it empty for no end" />
      <Effect path={path} />
    </FormDialog>
  );
}
