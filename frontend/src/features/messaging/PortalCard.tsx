import WhatsApp from '@mui/icons-material/WhatsApp';
import { Button, Skeleton, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { PORTAL_LINK_DAYS } from '../../../../common/portal';
import type { PortalAccess, Tenant } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { messageOf } from '../../api/request';
import { CommandDialog } from '../../records/commands/CommandDialog';
import { LoadFailure } from '../../records/LoadFailure';
import type { RecordProps } from '../../records/registry/definitions';
import { hasPermission } from '../../records/registry/registry';
import { Badge } from '../../ui/Badge';
import { ActionRow, CardNote, DetailCard } from '../../ui/cards/DetailCard';
import { Fact, Facts } from '../../ui/cards/Facts';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { SecretDialog } from '../../ui/dialogs/SecretDialog';
import { formatInstant } from '../../ui/format';
import { quietUntilPointedAt } from '../../ui/styles';
import { toast } from '../../ui/toasts/toast';
import { whatsAppLink, whatsAppNumber } from '../../ui/whatsapp';
import { makePortalLink } from './portal-link';

const LIFETIME = `It works once, within ${PORTAL_LINK_DAYS} days.`;

function PortalLinkDialog({ tenant, link }: { tenant: Tenant; link: string | null }) {
  const number = whatsAppNumber(tenant.personal_phone_code, tenant.personal_phone);
  const text = `Hi ${tenant.name}, this link opens your account with us. ${LIFETIME}\n\n${link}`;

  return (
    <SecretDialog
      title="Portal Link"
      secret={link}
      lostMessage="Their access has just been ended. Make another link to give it back."
      action={
        <Button
          variant="outlined"
          color="inherit"
          startIcon={<WhatsApp />}
          href={whatsAppLink(number, text)}
          target="_blank"
          rel="noreferrer"
        >
          Open in WhatsApp
        </Button>
      }
    >
      <Typography>
        Send this link to {tenant.name}, and to nobody else, since it signs in as them. {LIFETIME}
      </Typography>
    </SecretDialog>
  );
}

function EndAccessDialog({ tenant }: { tenant: Tenant }) {
  return (
    <CommandDialog
      path={`tenants/${tenant.id}/end-portal-access`}
      title="End portal access?"
      confirmLabel="End Access"
      successMessage="Portal access ended"
    >
      {tenant.name} is signed out, their links stop working, and their emails carry no new ones.
      Make a Link gives the access back.
    </CommandDialog>
  );
}

export default function PortalCard({ record: tenant }: RecordProps<'tenants'>) {
  const openDialog = useOpenDialog();
  const { data, error, refetch } = useJson<PortalAccess>(`tenants/${tenant.id}/portal-access`);
  const makeLink = useMutation({
    mutationFn: () => makePortalLink(tenant.id),
    onSuccess: (link) => {
      openDialog(<PortalLinkDialog tenant={tenant} link={link} />);
      void refetch();
    },
    onError: (failure) => toast.error('Failed to make a link', messageOf(failure)),
  });

  function content() {
    if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />;
    if (data.status === 'no_account') {
      return (
        <CardNote>
          A tenant has a portal while they are on a tenancy, and until 90 days after its account is
          settled.
        </CardNote>
      );
    }

    const isOpen = data.status === 'open';
    const last = data.last_signed_in_at;
    return (
      <>
        <Facts>
          <Fact
            label="Access"
            value={<Badge tone={isOpen ? 'green' : 'grey'}>{isOpen ? 'Open' : 'Ended'}</Badge>}
          />
          <Fact label="Last Sign-In" value={last ? formatInstant(last) : 'Never'} />
        </Facts>
        {hasPermission('write') && (
          <ActionRow>
            <Button
              size="small"
              variant="outlined"
              color="inherit"
              disabled={makeLink.isPending}
              onClick={() => makeLink.mutate()}
            >
              Make a Link
            </Button>
            {isOpen && (
              <Button
                size="small"
                color="error"
                sx={quietUntilPointedAt}
                onClick={() => openDialog(<EndAccessDialog tenant={tenant} />)}
              >
                End Access
              </Button>
            )}
          </ActionRow>
        )}
      </>
    );
  }

  return <DetailCard title="Tenant Portal">{content()}</DetailCard>;
}
