import { Box, Button, FormHelperText } from '@mui/material';
import { useRef, useState } from 'react';
import { useController } from 'react-hook-form';
import { LOGO_LIMITS } from '../../../../../common/logo';
import { putJson } from '../../../api/data-provider';
import type { Settings } from '../../../api/generated/types';
import { useVersionedSave } from '../../../records/commands/versioned-save';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { BillingSection } from './billing';
import { LogoPreview } from './LogoPreview';
import { useLogo, XERO_FIELDS } from './settings';

const Input = inputFor('ChangeSettings');

/** Sets `logo` to a data URL, or to null to remove it. If untouched, `saved` is kept. */
function LogoInput({ saved }: { saved?: string }) {
  const { field } = useController<{ logo?: string | null }>({ name: 'logo' });
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const shown = field.value === undefined ? saved : field.value;

  function change(logo: string | null) {
    setProblem(undefined);
    field.onChange(logo);
  }

  function read(file: File) {
    if (file.size > LOGO_LIMITS.bytes) return setProblem(LOGO_LIMITS.tooLarge);
    if (!LOGO_LIMITS.types.includes(file.type)) return setProblem(LOGO_LIMITS.wrongType);

    const reader = new FileReader();
    reader.onload = () => change(reader.result as string);
    reader.onerror = () => setProblem('The file could not be read');
    reader.readAsDataURL(file);
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
      <LogoPreview source={shown} />
      <div>
        <Button variant="outlined" color="inherit" onClick={() => picker.current?.click()}>
          {shown ? 'Replace Logo' : 'Choose Logo'}
        </Button>
        {shown && (
          <Button color="error" onClick={() => change(null)} sx={{ ml: 1 }}>
            Remove
          </Button>
        )}
        <FormHelperText error={problem !== undefined} aria-live="polite">
          {problem ?? 'PNG or JPG, up to 500 KB'}
        </FormHelperText>
      </div>
      <input
        hidden
        ref={picker}
        type="file"
        accept={LOGO_LIMITS.types.join()}
        onChange={({ target }) => {
          if (target.files?.[0]) read(target.files[0]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </Box>
  );
}

export function SettingsEdit({ settings }: { settings: Settings }) {
  const logo = useLogo(settings);
  // With a value under `logo`, removing it counts as one of the user's own changes.
  const opened = { ...settings, logo: settings.logo_checksum };
  const save = useVersionedSave('settings', opened, (body) => putJson<Settings>('settings', body));

  return (
    <FormDialog
      title="Edit Settings"
      failureMessage="Failed to update settings"
      initialValues={settings}
      save={save}
      successMessage="Settings updated successfully!"
    >
      <FormSection title="Operator Details">
        <Input source="operator_name" autoFocus />
        <Input source="operator_uen" />
        <Input source="operator_address" fullWidth />
        <Input source="paynow_proxy" hint="The mobile number or UEN that tenants pay to" />
      </FormSection>
      <BillingSection settings={settings} />
      <FormSection title="Xero">
        {XERO_FIELDS.map((source) => (
          <Input key={source} source={source} />
        ))}
      </FormSection>
      <FormSection title="Sign-In">
        <Input
          source="require_two_factor"
          hint="Anybody without it, even if signed in, must set it up before doing anything else"
          fullWidth
        />
      </FormSection>
      <FormSection title="Logo">
        <FullWidth>
          <LogoInput saved={logo} />
        </FullWidth>
      </FormSection>
    </FormDialog>
  );
}
