import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import Email from '@mui/icons-material/EmailOutlined';
import WhatsApp from '@mui/icons-material/WhatsApp';
import { Box, Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { postJson } from '../../api/data-provider';
import type { Signer, SigningLink } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { CommandDialog } from '../../records/commands/CommandDialog';
import { useCommand, useReportSuccess } from '../../records/commands/writes';
import { hasPermission } from '../../records/registry/registry';
import { Badge } from '../../ui/Badge';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { copyOrSelect, SecretText } from '../../ui/dialogs/SecretDialog';
import { formatInstant } from '../../ui/format';
import { quietUntilPointedAt } from '../../ui/styles';
import { toast } from '../../ui/toasts/toast';
import { SecondaryText } from '../../ui/TwoLines';
import { whatsAppLink, whatsAppNumber } from '../../ui/whatsapp';
import { useMailStatus } from '../messaging/mail-status';

interface SignerProps {
  /** The document's API path. */
  path: string;
  signer: Signer;
}

const quiet = { size: 'small', variant: 'outlined', color: 'inherit' } as const;
const buttons = { display: 'flex', flexWrap: 'wrap', gap: 1 };

function EmailButton({ path, signer }: SignerProps) {
  const send = useCommand(`${path}/email-signing-link`);
  const reportSuccess = useReportSuccess();
  const { mutate, isPending, isSuccess } = useMutation({
    mutationFn: () => send({ signer_id: signer.id }),
    onSuccess: () => reportSuccess(`The link is on its way to ${signer.email}`),
    onError: (error) => toast.error('Failed to email the link', messageOf(error)),
  });

  return (
    <Button
      {...quiet}
      startIcon={<Email />}
      disabled={isPending || isSuccess}
      onClick={() => mutate()}
    >
      {isSuccess ? 'Emailed' : 'Email'}
    </Button>
  );
}

function LinkActions({ path, signer, given }: SignerProps & { given?: SigningLink }) {
  const shown = useRef<HTMLElement>(null);
  const isPending = signer.status === 'pending';
  const canEmail = useMailStatus()?.is_set_up && signer.email && isPending;
  const issue = useMutation({
    mutationFn: () => postJson<SigningLink>(`${path}/signing-link`, { signer_id: signer.id }),
    onError: (error) => toast.error('Failed to make a link', messageOf(error)),
  });
  const made = issue.data ?? (isPending ? given : undefined);
  // Without `PUBLIC_URL`, the server answers with a path.
  const link = made && new URL(made.link, location.origin).href;
  const purpose = isPending ? 'please read and sign your document' : 'your signed copy is';

  async function copy(text: string) {
    if (await copyOrSelect(text, shown.current)) toast.success('Link copied');
  }

  return (
    <>
      {link && (
        <SecretText ref={shown} sx={{ py: 1, wordBreak: 'break-all' }}>
          {link}
        </SecretText>
      )}
      <Box sx={buttons}>
        {/* One button serves for both, so that the focus stays on it. */}
        <Button
          {...quiet}
          startIcon={link && <ContentCopy />}
          onClick={() => (link ? void copy(link) : issue.isPending || issue.mutate())}
        >
          {link ? 'Copy Link' : 'Show Link'}
        </Button>
        {link && (
          <Button
            {...quiet}
            startIcon={<WhatsApp />}
            href={whatsAppLink(
              whatsAppNumber(signer.phone_code, signer.phone),
              `Hi ${signer.name}, ${purpose} here. The link is yours alone.\n\n${link}`,
            )}
            target="_blank"
            rel="noreferrer"
          >
            WhatsApp
          </Button>
        )}
        {canEmail && <EmailButton path={path} signer={signer} />}
      </Box>
    </>
  );
}

function EraseButton({ path, signer }: SignerProps) {
  const openDialog = useOpenDialog();
  const dialog = (
    <CommandDialog
      path={`${path}/erase-signer`}
      values={{ signer_id: signer.id }}
      title="Erase this signer?"
      confirmLabel="Erase"
      successMessage="Signer erased"
    >
      The name, addresses and signature of {signer.name} go for good, and so does any signed copy
      that shows them. If the request is still open, it is withdrawn.
    </CommandDialog>
  );

  return (
    <Button size="small" color="error" sx={quietUntilPointedAt} onClick={() => openDialog(dialog)}>
      Erase
    </Button>
  );
}

const STATUSES = {
  pending: { tone: 'grey', label: 'Not signed' },
  signed: { tone: 'green', label: 'Signed' },
  declined: { tone: 'red', label: 'Declined' },
} as const;

const row = { display: 'grid', gap: 1, py: 1.5, borderTop: 1, borderColor: 'divider' };

export function SignerRow(props: SignerProps & { hasLink: boolean; given?: SigningLink }) {
  const { name, status, answered_at, signed_name, reason, email, contact_id, erased } =
    props.signer;
  const { tone, label } = STATUSES[status];
  const signedAs = signed_name && signed_name !== name ? `, as ${signed_name}` : '';

  return (
    <Box component="li" aria-label={name} sx={row}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography sx={{ fontWeight: 550 }}>{name}</Typography>
          <SecondaryText>
            {answered_at ? formatInstant(answered_at) + signedAs : email}
          </SecondaryText>
        </Box>
        {!contact_id && !erased && hasPermission('administer') && <EraseButton {...props} />}
        <Badge tone={tone}>{label}</Badge>
      </Box>
      {reason && <Typography>“{reason}”</Typography>}
      {props.hasLink && hasPermission('write') && <LinkActions {...props} />}
    </Box>
  );
}
