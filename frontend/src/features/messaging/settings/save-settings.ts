import { putJson } from '../../../api/data-provider';
import type { Settings } from '../../../api/generated/types';
import { useVersionedSave } from '../../../records/commands/versioned-save';

export interface SettingsProps {
  settings: Settings;
}

export const useSaveSettings = (settings: Settings) =>
  useVersionedSave('settings', settings, (body) => putJson<Settings>('settings', body));
