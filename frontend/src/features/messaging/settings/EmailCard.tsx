import { Box, Button } from '@mui/material';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { hasPermission } from '../../../records/registry/registry';
import { ActionRow, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { CheckboxInput } from '../../../ui/form/CheckboxInput';
import { formatOptionalNumber } from '../../../ui/format';
import { ProblemNotice, SetupNotice } from '../mail-notices';
import { useMailStatus } from '../mail-status';
import { type SettingsProps, useSaveSettings } from './save-settings';
import { TestDialog } from './TestDialog';

const Input = inputFor('ChangeSettings');

/** A flag that was never set stays so, or every save would seem to change it. */
const toMuted = (isEmailed: boolean, saved: boolean | null) => (isEmailed ? saved && false : true);

function EmailEdit({ settings }: SettingsProps) {
  const save = useSaveSettings(settings);
  const { emails_per_hour, mute_assignments, mute_ticket_updates } = settings;

  return (
    <FormDialog
      narrow
      title="Edit Email Settings"
      failureMessage="Failed to update settings"
      successMessage="Email settings updated"
      initialValues={{
        emails_per_hour,
        assignments: !mute_assignments,
        ticketUpdates: !mute_ticket_updates,
      }}
      save={(values) =>
        save({
          emails_per_hour: values.emails_per_hour,
          mute_assignments: toMuted(values.assignments, mute_assignments),
          mute_ticket_updates: toMuted(values.ticketUpdates, mute_ticket_updates),
        })
      }
    >
      <Input source="emails_per_hour" hint="Your mail provider's limit. Blank for no limit" />
      <CheckboxInput source="assignments" label="Email staff the work assigned to them" />
      <CheckboxInput source="ticketUpdates" label="Email tenants the updates on their tickets" />
    </FormDialog>
  );
}

const describeMuted = (isMuted: boolean | null) => (isMuted ? 'Not emailed' : 'Emailed');

export function EmailCard({ settings }: SettingsProps) {
  const mail = useMailStatus();
  const openDialog = useOpenDialog();

  return (
    <DetailCard title="Email">
      <Box sx={{ display: 'grid', gap: 2 }}>
        {mail && <SetupNotice mail={mail} />}
        <ProblemNotice mail={mail} />
        <Facts>
          <Fact label="Sending" value={mail && (mail.is_set_up ? 'Set up' : 'Off')} />
          <Fact label="Sender" value={mail?.from} double />
          <Fact
            label="Emails per Hour"
            value={formatOptionalNumber(settings.emails_per_hour) ?? 'No limit'}
          />
          <Fact label="Assignments" value={describeMuted(settings.mute_assignments)} />
          <Fact label="Ticket Updates" value={describeMuted(settings.mute_ticket_updates)} />
        </Facts>
      </Box>
      <ActionRow>
        <ActionButton
          action="edit"
          resource="settings"
          size="small"
          dialog={<EmailEdit settings={settings} />}
        >
          Edit Email Settings
        </ActionButton>
        {mail?.is_set_up && hasPermission('administer') && (
          <Button
            size="small"
            variant="outlined"
            color="inherit"
            onClick={() => openDialog(<TestDialog />)}
          >
            Send a Test
          </Button>
        )}
      </ActionRow>
    </DetailCard>
  );
}
