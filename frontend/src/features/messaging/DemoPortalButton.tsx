import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { getJson } from '../../api/data-provider';
import type { Arrears } from '../../api/generated/types';
import { ApiError, messageOf } from '../../api/request';
import { toast } from '../../ui/toasts/toast';
import { makePortalLink } from './portal-link';

async function linkForTenantWhoOwes(): Promise<string> {
  const arrears = await getJson<Arrears[]>('account-arrears?range=[0,99]');
  const tenant = arrears.find((row) => !row.is_former && row.tenancy.tenant)?.tenancy.tenant;
  const link = tenant && (await makePortalLink(tenant.id));
  if (!link) throw new ApiError("No tenant is in arrears. Make a link on any tenant's page.", 404);
  return link;
}

export function DemoPortalButton() {
  const { mutate, isPending } = useMutation({
    mutationFn: async (tab: Window | null) =>
      (tab ?? window).location.assign(await linkForTenantWhoOwes()),
    onError: (error, tab) => {
      tab?.close();
      toast.error('Failed to open the portal', messageOf(error));
    },
  });

  return (
    // A browser allows a new tab only during the click, before the link is known.
    <Button
      size="small"
      variant="contained"
      disabled={isPending}
      onClick={() => mutate(window.open())}
    >
      Open the Portal as a Tenant
    </Button>
  );
}
