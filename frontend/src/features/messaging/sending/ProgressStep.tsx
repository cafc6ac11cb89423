import { Alert, AlertTitle, Box, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useGetList } from 'react-admin';
import { counted } from '../../../../../common/terms';
import { getJson } from '../../../api/data-provider';
import type { BatchProgress, Message, QueuedMessages } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { CardNote } from '../../../ui/cards/DetailCard';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { LinkButton, PageLink } from '../../../ui/links';
import { pathTo, pathToFiltered } from '../../../ui/paths';
import { BatchBar } from '../BatchBar';
import { ProblemNotice } from '../mail-notices';
import { POLL_MS, useMailStatus } from '../mail-status';
import { LeftOut } from './plan-parts';
import { Step } from './Step';

const MAX_FAILURES_SHOWN = 10;

function Failures({ batch }: { batch: BatchProgress }) {
  const { data: failures = [] } = useGetList<Message>('messages', {
    filter: { batch_id: batch.id, status: 'failed' },
    sort: { field: 'message_number', order: 'ASC' },
    pagination: { page: 1, perPage: Math.min(batch.failed, MAX_FAILURES_SHOWN) },
  });

  return (
    <Alert severity="error">
      <AlertTitle>{counted(batch.failed, 'email')} could not be sent</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
        {failures.map(({ id, recipient, reason }) => (
          <li key={id}>
            <PageLink to={pathTo('messages', id)} color="inherit" underline="always">
              {recipient.label}
            </PageLink>
            : {reason}
          </li>
        ))}
      </Box>
      {batch.failed > MAX_FAILURES_SHOWN && 'View Messages lists the rest.'}
    </Alert>
  );
}

function Progress({ batchId }: { batchId: string }) {
  const mail = useMailStatus();
  const { data: batch, error } = useQuery({
    queryKey: ['mail', batchId],
    queryFn: () => getJson<BatchProgress>(`mail/batches/${batchId}`),
    refetchInterval: ({ state }) => (state.data?.queued === 0 ? false : POLL_MS),
  });
  if (!batch) return error ? <Alert severity="error">{messageOf(error)}</Alert> : <Skeleton />;

  return (
    <>
      <BatchBar batch={batch} />
      {batch.queued > 0 && (
        <>
          <CardNote>You can close this. Sending goes on, and Messages shows the result.</CardNote>
          <ProblemNotice mail={mail} />
        </>
      )}
      {batch.failed > 0 && <Failures batch={batch} />}
    </>
  );
}

export function ProgressStep({
  queued: { batch_id, queued, skipped },
}: {
  queued: QueuedMessages;
}) {
  const closeDialog = useCloseDialog();
  const viewButton = queued > 0 && (
    <LinkButton
      autoFocus
      variant="contained"
      to={pathToFiltered('messages', { batch_id })}
      onClick={closeDialog}
    >
      View Messages
    </LinkButton>
  );

  return (
    <Step exit={{ label: 'Close', onClick: closeDialog }} actions={viewButton}>
      {queued > 0 ? (
        <Progress batchId={batch_id} />
      ) : (
        <Alert severity="warning">Nothing was sent.</Alert>
      )}
      <LeftOut skipped={skipped} />
    </Step>
  );
}
