import { useQuery } from '@tanstack/react-query';
import { getJson } from '../../../api/data-provider';
import type { Logo, Settings } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';

export const useSettings = () => useJson<Settings>('settings');

/** The logo as a data URL. It is fetched once for each checksum, not after every write. */
export function useLogo(settings: Settings | undefined): string | undefined {
  const checksum = settings?.logo_checksum;

  return useQuery({
    queryKey: ['logo', checksum],
    queryFn: () => getJson<Logo>('settings/logo'),
    enabled: Boolean(checksum),
    staleTime: 'static',
  }).data?.data_url;
}

/** The settings that the export for Xero needs. Their values differ between Xero organisations. */
export const XERO_FIELDS = [
  'xero_rent_account',
  'xero_utilities_account',
  'xero_other_account',
  'xero_deposit_account',
  'xero_tax_type',
] as const;
