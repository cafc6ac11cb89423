import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, ButtonBase, Menu, MenuItem } from '@mui/material';
import { useState } from 'react';
import { useUpdate } from 'react-admin';
import { isAgreement, type SigningStatus } from '../../../../common/documents';
import { termName } from '../../../../common/terms';
import type { DocumentView } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { useReportSuccess } from '../../records/commands/writes';
import { mayAccess } from '../../records/registry/registry';
import { Badge, type Tone } from '../../ui/Badge';
import { toast } from '../../ui/toasts/toast';
import { SignaturesBadge } from '../signing/SignaturesBadge';

const TONES: Record<SigningStatus, Tone> = {
  draft: 'grey',
  pending_signature: 'yellow',
  signed: 'green',
  expired: 'red',
  cancelled: 'slate',
  not_applicable: 'grey',
};

const opener = {
  borderRadius: 99,
  font: 'inherit',
  '& svg': { ml: 0.25, mr: -0.5, fontSize: 16, verticalAlign: '-4px' },
};

function SigningStatusMenu({ document }: { document: DocumentView }) {
  const { id, signing_status, next_signing_statuses } = document;
  const canAccess = mayAccess('documents', 'edit');
  const [update, { isPending }] = useUpdate('documents', {}, { mutationMode: 'pessimistic' });
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const reportSuccess = useReportSuccess();

  function change(next: SigningStatus) {
    setAnchor(null);
    void update(
      'documents',
      { id, data: { signing_status: next }, previousData: document },
      {
        onSuccess: () => reportSuccess(`Marked as ${termName(next)}`),
        onError: (error) => toast.error('Failed to change the status', messageOf(error)),
      },
    );
  }

  const badge = (
    <Badge tone={TONES[signing_status]}>
      {termName(signing_status).toUpperCase()}
      {canAccess && <ExpandMore />}
    </Badge>
  );
  if (!canAccess) return badge;

  return (
    <>
      <ButtonBase
        aria-haspopup="menu"
        title="Change the signing status"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={opener}
      >
        {badge}
      </ButtonBase>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {next_signing_statuses.map((next) => (
          <MenuItem key={next} disabled={isPending} onClick={() => change(next)}>
            Mark as {termName(next)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

/** An agreement's signing status, which can be changed here, and the file's processing status. */
export function DocumentStatus({ document }: { document: DocumentView }) {
  if (document.processing_status === 'rejected') return <Badge tone="red">REJECTED</Badge>;

  return (
    <Box component="span" sx={{ display: 'inline-flex', flexWrap: 'wrap', gap: 0.75 }}>
      {isAgreement(document.document_type) && <SigningStatusMenu document={document} />}
      <SignaturesBadge document={document} />
      {document.processing_status === 'pending' && <Badge tone="outlined">Checking file...</Badge>}
    </Box>
  );
}
