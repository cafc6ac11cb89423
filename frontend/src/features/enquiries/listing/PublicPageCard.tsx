import { Box, Button, Typography } from '@mui/material';
import { LISTING_HORIZON_DAYS, LISTING_PATH } from '../../../../../common/listing';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { FormDialog } from '../../../records/form/FormDialog';
import { Badge } from '../../../ui/Badge';
import { ActionRow, CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { SecretText } from '../../../ui/dialogs/SecretDialog';
import { toast } from '../../../ui/toasts/toast';
import { type SettingsProps, useSaveSettings } from '../../messaging/settings/save-settings';

const LISTED = `While it is published, anybody can see the rooms that have an asking rent and are free within ${LISTING_HORIZON_DAYS} days, and send an enquiry. A room’s own page says why it is left out.`;
const SHOWN =
  'The page shows your name and logo, and each room’s type, asking rent, first free day, size, bed, amenities, cover photo, type of property and postal district. It shows no property name, address, unit or room number, description, tenant or landlord.';

function PublishDialog({ settings }: SettingsProps) {
  const save = useSaveSettings(settings);
  const publish_rooms = !settings.publish_rooms;
  const verb = publish_rooms ? 'Publish' : 'Unpublish';

  return (
    <FormDialog
      narrow
      title={`${verb} the Page of Rooms`}
      submitLabel={verb}
      failureMessage="Failed to update settings"
      successMessage={`The page is ${verb.toLowerCase()}ed`}
      initialValues={{}}
      save={() => save({ publish_rooms })}
    >
      {publish_rooms ? (
        <>
          <Typography>{SHOWN}</Typography>
          <Typography>
            Check that no cover photo shows a door number, a person or their belongings.
          </Typography>
        </>
      ) : (
        <Typography>
          The page, its photos and its form stop at once. The enquiries that it has brought stay.
        </Typography>
      )}
    </FormDialog>
  );
}

async function copy(address: string) {
  try {
    await navigator.clipboard.writeText(address);
    toast.success('Address copied');
  } catch {
    // Pages served over plain HTTP have no clipboard.
    toast.info('Click the address to select it, and copy it with your keyboard.');
  }
}

/** The card in Settings that publishes the page of rooms. */
export function PublicPageCard({ settings }: SettingsProps) {
  const isPublished = Boolean(settings.publish_rooms);
  const address = location.origin + LISTING_PATH;

  return (
    <DetailCard
      title="Public Page of Rooms"
      action={
        <Badge tone={isPublished ? 'green' : 'grey'}>
          {isPublished ? 'Published' : 'Not published'}
        </Badge>
      }
    >
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        {isPublished && <SecretText>{address}</SecretText>}
        <Typography>{LISTED}</Typography>
        <CardNote>{SHOWN}</CardNote>
      </Box>
      <ActionRow>
        {isPublished && (
          <>
            <Button
              size="small"
              variant="outlined"
              color="inherit"
              onClick={() => void copy(address)}
            >
              Copy Address
            </Button>
            <Button
              size="small"
              variant="outlined"
              color="inherit"
              href={LISTING_PATH}
              target="_blank"
            >
              Open Page
            </Button>
          </>
        )}
        <ActionButton
          action="edit"
          resource="settings"
          size="small"
          startIcon={null}
          dialog={<PublishDialog settings={settings} />}
        >
          {isPublished ? 'Unpublish Page' : 'Publish Page'}
        </ActionButton>
      </ActionRow>
    </DetailCard>
  );
}
