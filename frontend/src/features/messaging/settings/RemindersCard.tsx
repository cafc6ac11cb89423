import { Box, Typography } from '@mui/material';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { viewFields } from '../../../records/fields/view-fields';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { ActionRow, CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Facts } from '../../../ui/cards/Facts';
import { useMailStatus } from '../mail-status';
import { type SettingsProps, useSaveSettings } from './save-settings';

const { Field } = viewFields('settings');
const Input = inputFor('ChangeSettings');

const RULES =
  'Reminders are emailed between 9 am and 8 pm, one for each account. None goes while a bank line that may be the payment is waiting, or during a promise to pay.';

function RemindersEdit({ settings }: SettingsProps) {
  const { reminder_days_before, reminder_days_after, reminder_minimum } = settings;

  return (
    <FormDialog
      narrow
      title="Edit Reminders"
      failureMessage="Failed to update settings"
      successMessage="Reminders updated"
      initialValues={{ reminder_days_before, reminder_days_after, reminder_minimum }}
      save={useSaveSettings(settings)}
    >
      <Typography>Leave both lists of days blank to turn scheduled reminders off.</Typography>
      <Input source="reminder_days_before" hint="Such as 3" autoFocus />
      <Input source="reminder_days_after" hint="Such as 1, 7, 14" />
      <Input source="reminder_minimum" hint="Blank to remind of any amount" />
    </FormDialog>
  );
}

export function RemindersCard({ settings }: SettingsProps) {
  const mail = useMailStatus();
  const isScheduled = Boolean(settings.reminder_days_before ?? settings.reminder_days_after);

  function state() {
    if (!isScheduled) return 'Scheduled reminders are off. Give some days to turn them on.';
    return mail?.is_set_up === false ? 'No reminder goes until email is set up.' : null;
  }

  return (
    <DetailCard title="Reminders">
      <Box sx={{ display: 'grid', gap: 2 }}>
        {state() && <Typography sx={{ fontWeight: 550 }}>{state()}</Typography>}
        <Facts>
          <Field record={settings} source="reminder_days_before" />
          <Field record={settings} source="reminder_days_after" />
          <Field record={settings} source="reminder_minimum" />
        </Facts>
        <CardNote>{RULES}</CardNote>
      </Box>
      <ActionRow>
        <ActionButton
          action="edit"
          resource="settings"
          size="small"
          dialog={<RemindersEdit settings={settings} />}
        >
          Edit Reminders
        </ActionButton>
      </ActionRow>
    </DetailCard>
  );
}
