import { Box, Skeleton } from '@mui/material';
import type { Settings } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { RecordTabs } from '../../../records/detail/RecordTabs';
import { viewFields } from '../../../records/fields/view-fields';
import { LoadFailure } from '../../../records/LoadFailure';
import { mayAccess } from '../../../records/registry/registry';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { DetailColumns } from '../../../ui/cards/DetailColumns';
import { Fact, Facts, FactsCard } from '../../../ui/cards/Facts';
import { PageHeader } from '../../../ui/PageHeader';
import { PublicPageCard } from '../../enquiries/listing/PublicPageCard';
import { EmailCard } from '../../messaging/settings/EmailCard';
import { RemindersCard } from '../../messaging/settings/RemindersCard';
import { WordingCard } from '../../messaging/settings/WordingCard';
import { BillingCard } from './billing';
import { LogoPreview } from './LogoPreview';
import { useLogo, useSettings, XERO_FIELDS } from './settings';
import { SettingsEdit } from './SettingsEdit';

const { Field } = viewFields('settings');

function OperatorDetails({ settings }: { settings: Settings }) {
  const logo = useLogo(settings);

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { sm: 'auto 1fr' }, gap: 3 }}>
      <LogoPreview source={logo} />
      <Facts>
        <Field record={settings} source="operator_name" wide />
        <Field record={settings} source="operator_uen" />
        <Field record={settings} source="paynow_proxy" />
        <Field record={settings} source="operator_address" wide />
      </Facts>
    </Box>
  );
}

function XeroCard({ settings }: { settings: Settings }) {
  return (
    <FactsCard title="Xero">
      {XERO_FIELDS.map((source) => (
        <Field key={source} record={settings} source={source} />
      ))}
    </FactsCard>
  );
}

export default function SettingsPage() {
  const { data: settings, error, refetch } = useSettings();

  const mayEdit = mayAccess('settings', 'edit');
  const subject = mayEdit && settings?.id ? { resource: 'settings', id: settings.id } : null;

  return (
    <>
      <PageHeader
        title="Settings"
        subtitle={mayEdit ? undefined : 'Only an administrator can change these.'}
        actions={
          settings && (
            <ActionButton
              action="edit"
              resource="settings"
              dialog={<SettingsEdit settings={settings} />}
            >
              Edit Settings
            </ActionButton>
          )
        }
      />
      <RecordTabs subject={subject}>
        <DetailColumns aside={settings ? <XeroCard settings={settings} /> : null}>
          <DetailCard title="Operator Details">
            {settings && <OperatorDetails settings={settings} />}
            {!settings && (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />)}
          </DetailCard>
          {settings && <BillingCard settings={settings} />}
          {settings && (
            <FactsCard title="Sign-In">
              <Fact
                label="Two-Factor Sign-In"
                value={settings.require_two_factor ? 'Required of everybody' : 'Optional'}
                wide
              />
            </FactsCard>
          )}
          {settings && <PublicPageCard settings={settings} />}
          {settings && <EmailCard settings={settings} />}
          {settings && <RemindersCard settings={settings} />}
          <WordingCard />
        </DetailColumns>
      </RecordTabs>
    </>
  );
}
