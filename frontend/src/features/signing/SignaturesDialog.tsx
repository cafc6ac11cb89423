import { Box, Button, Dialog, DialogActions, DialogContent, Typography } from '@mui/material';
import { useState } from 'react';
import type {
  DocumentSignatures,
  DocumentView,
  SignatureRequest,
  SigningLink,
} from '../../api/generated/types';
import { useJson, useLatest } from '../../api/reads';
import { ActionButton } from '../../records/buttons/ActionButton';
import { CommandDialog } from '../../records/commands/CommandDialog';
import { LoadFailure } from '../../records/LoadFailure';
import { useIsPhone } from '../../ui/breakpoints';
import { DialogHeading } from '../../ui/dialogs/DialogHeading';
import { DialogHost, useCloseDialog, useOpenDialog } from '../../ui/dialogs/DialogHost';
import { formatInstant } from '../../ui/format';
import { SecondaryText } from '../../ui/TwoLines';
import { ChangedTerms } from './ChangedTerms';
import { mayRequest } from './may-request';
import { RequestDialog } from './RequestDialog';
import { SignerRow } from './SignerRow';

function summaryOf({ status, expires_at }: SignatureRequest): string {
  const expiry = formatInstant(expires_at);
  return {
    open: `Waiting for signatures until ${expiry}`,
    completed: 'Everybody has signed',
    declined: 'A signer declined',
    withdrawn: 'Withdrawn',
    expired: `The links expired on ${expiry}`,
  }[status];
}

interface RequestProps {
  path: string;
  request: SignatureRequest;
  links: SigningLink[];
}

function Request({ path, request, links }: RequestProps) {
  const { status, requested_at, signers, has_links } = request;

  return (
    <section>
      <Typography variant="h3">{summaryOf(request)}</Typography>
      <SecondaryText>
        Requested on {formatInstant(requested_at)}.{' '}
        {status === 'open' && 'Send each link to its signer only: whoever has it can sign.'}
        {status === 'completed' &&
          signers.some(({ erased }) => erased) &&
          'The signed copy was erased with a signer.'}
      </SecondaryText>
      <Box component="ul" sx={{ m: 0, mt: 1.5, p: 0 }}>
        {signers.map((signer) => (
          <SignerRow
            key={signer.id}
            path={path}
            signer={signer}
            hasLink={has_links && (status === 'completed' || signer.status === 'pending')}
            given={links.find(({ signer_id }) => signer_id === signer.id)}
          />
        ))}
      </Box>
    </section>
  );
}

interface SignaturesDialogProps {
  document: DocumentView;
  /** Those of a request that has just been made. */
  links?: SigningLink[];
}

/** Asks who is to sign, and from then on shows each signer's progress and link. */
export default function SignaturesDialog(props: SignaturesDialogProps) {
  const document = useLatest('documents', props.document);
  const path = `documents/${document.id}`;
  const { data, error, refetch } = useJson<DocumentSignatures>(`${path}/signatures`);
  const [isAsking, setAsking] = useState(!props.document.signatures && !props.links);
  const openDialog = useOpenDialog();
  const closeDialog = useCloseDialog();
  const isPhone = useIsPhone();

  if (!data && !error) return null;
  if (data && isAsking) {
    return (
      <RequestDialog
        path={path}
        title={document.document_title}
        suggested={data.suggested_signers}
        changedTerms={data.changed_terms}
        onRequested={({ signers }) =>
          openDialog(<SignaturesDialog document={document} links={signers} />)
        }
      />
    );
  }

  const status = data?.requests[0]?.status;
  const withdrawDialog = (
    <CommandDialog
      path={`${path}/withdraw-signatures`}
      title="Withdraw the request?"
      confirmLabel="Withdraw"
      successMessage="Request withdrawn"
    >
      The links stop working, and the signatures given so far no longer count.
    </CommandDialog>
  );

  return (
    <Dialog
      open
      maxWidth="sm"
      fullWidth
      fullScreen={isPhone}
      onClose={closeDialog}
      slotProps={{ paper: { sx: { borderRadius: isPhone ? 0 : null } } }}
    >
      <DialogHeading
        title={`Signatures: ${document.document_title}`}
        noWrap
        onClose={closeDialog}
      />
      <DialogHost>
        <DialogContent
          dividers
          sx={{ display: 'grid', alignContent: 'start', gap: 2.5, overflowWrap: 'anywhere' }}
        >
          {!data && <LoadFailure error={error} onRetry={refetch} />}
          <ChangedTerms names={data?.changed_terms ?? []} />
          {data?.requests.map((request) => (
            <Request key={request.id} path={path} request={request} links={props.links ?? []} />
          ))}
        </DialogContent>
        <DialogActions>
          {(status === 'open' || status === 'expired') && (
            <ActionButton
              action="edit"
              resource="documents"
              variant="text"
              startIcon={null}
              color="error"
              sx={{ mr: 'auto' }}
              dialog={withdrawDialog}
            >
              Withdraw
            </ActionButton>
          )}
          <Button variant="outlined" color="inherit" onClick={closeDialog}>
            Done
          </Button>
          {document.signatures && mayRequest(document) && (
            <Button variant="contained" onClick={() => setAsking(true)}>
              Request Again
            </Button>
          )}
        </DialogActions>
      </DialogHost>
    </Dialog>
  );
}
