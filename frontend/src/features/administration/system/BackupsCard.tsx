import Archive from '@mui/icons-material/ArchiveOutlined';
import { Alert, AlertTitle, Button, CircularProgress, Stack } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { formatDiskSpace } from '../../../../../common/disks';
import { postJson } from '../../../api/data-provider';
import type { BackupStatus } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { useReportSuccess } from '../../../records/commands/writes';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { formatCount, formatInstant } from '../../../ui/format';
import { toast } from '../../../ui/toasts/toast';

const formatSize = (bytes: number) =>
  bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : formatDiskSpace(bytes);

function BackUpButton({ isPending }: { isPending: boolean }) {
  const reportSuccess = useReportSuccess();
  const request = useMutation({
    mutationFn: () => postJson<BackupStatus>('system/backups'),
    onSuccess: () => reportSuccess('A backup has been requested'),
    onError: (error) => toast.error(messageOf(error)),
  });

  return (
    <Button
      size="small"
      variant="outlined"
      color="inherit"
      startIcon={
        isPending ? <CircularProgress size={14} color="inherit" aria-hidden /> : <Archive />
      }
      disabled={isPending || request.isPending}
      onClick={() => request.mutate()}
    >
      {isPending ? 'Backing Up…' : 'Back Up Now'}
    </Button>
  );
}

function describeNext({ is_pending, next_at }: BackupStatus, hasWorker: boolean) {
  if (!next_at) return 'Not scheduled';
  if (!hasWorker) return 'When a worker is running';
  return is_pending ? 'Under way' : formatInstant(next_at);
}

function noteOn({ folder, keep, problem, is_demo }: BackupStatus) {
  if (is_demo) return 'The demo is not backed up. For your own data, set BACKUP_DIR on the server.';
  if (!folder) return problem ? null : 'Set BACKUP_DIR on the server for nightly backups.';

  const kept = keep === 1 ? 'only the newest is kept' : `the newest ${keep} are kept`;
  return `Backups are made and checked nightly, and ${kept}. They hold personal data and are not encrypted.`;
}

export function BackupsCard({ status, hasWorker }: { status: BackupStatus; hasWorker: boolean }) {
  const { folder, last, problem, is_pending } = status;
  const note = noteOn(status);
  const hasFailed = problem?.kind === 'backup_failed';

  // A backup writes no event, so no live update tells the bell of it.
  const queryClient = useQueryClient();
  useEffect(() => {
    void queryClient.invalidateQueries({ queryKey: ['json', 'notifications'] });
  }, [queryClient, problem?.subject]);

  return (
    <DetailCard
      title="Backups"
      action={folder && <BackUpButton isPending={is_pending && hasWorker} />}
    >
      <Stack spacing={2}>
        {problem && (
          <Alert severity={hasFailed ? 'error' : 'warning'}>
            <AlertTitle>{problem.subject}</AlertTitle>
            {problem.message}
          </Alert>
        )}
        {(folder ?? last) && (
          <div>
            <Facts>
              <Fact label="Last Backup" value={last ? formatInstant(last.made_at) : 'None'} />
              <Fact
                label={hasFailed ? 'Next Try' : 'Next Backup'}
                value={describeNext(status, hasWorker)}
              />
              {last && <Fact label="Size" value={formatSize(last.size_bytes)} />}
              {last && <Fact label="Holds" value={formatCount(last.events, 'event')} />}
              {last && <Fact label="File" value={last.file} wide />}
              {folder && !last?.file.startsWith(`${folder}/`) && (
                <Fact label="Folder" value={folder} wide />
              )}
            </Facts>
          </div>
        )}
        {note && <CardNote>{note}</CardNote>}
      </Stack>
    </DetailCard>
  );
}
