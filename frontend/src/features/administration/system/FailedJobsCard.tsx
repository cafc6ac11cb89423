import CloudOff from '@mui/icons-material/CloudOffOutlined';
import Replay from '@mui/icons-material/Replay';
import TaskAlt from '@mui/icons-material/TaskAlt';
import { Box, Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { capitalise } from '../../../../../common/terms';
import { postJson } from '../../../api/data-provider';
import type { JobFailure } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { useReportSuccess } from '../../../records/commands/writes';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { EmptyState } from '../../../ui/EmptyState';
import { formatCount, formatInstant } from '../../../ui/format';
import { toast } from '../../../ui/toasts/toast';
import { SecondaryText } from '../../../ui/TwoLines';

const item = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: 1.5,
  px: { xs: 2, sm: 2.5 },
  py: 2,
  overflowWrap: 'anywhere',
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

function Failure({ job }: { job: JobFailure }) {
  const reportSuccess = useReportSuccess();
  const retry = useMutation({
    mutationFn: () => postJson<object>(`system/jobs/${job.id}/retry`),
    onSuccess: () => reportSuccess('The job is being tried again'),
    onError: (error) => toast.error(messageOf(error)),
  });

  const name = capitalise(job.name.replaceAll('-', ' '));
  const title = job.record ? `${name}: ${job.record.label} (${job.record.display_id})` : name;
  const hasFailed = job.state === 'failed';

  return (
    <Box component="li" sx={item}>
      <Box sx={{ display: 'grid', gap: 0.75 }}>
        <Typography sx={{ fontWeight: 550 }}>{title}</Typography>
        <Typography variant="body2">{job.reason}</Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <Badge tone={hasFailed ? 'red' : 'yellow'}>{hasFailed ? 'Failed' : 'Retrying'}</Badge>
          <SecondaryText>
            {formatCount(job.attempts, 'attempt')}
            {job.last_tried_at && `, the last on ${formatInstant(job.last_tried_at)}`}
          </SecondaryText>
        </Box>
      </Box>
      <Button
        size="small"
        variant="outlined"
        color="inherit"
        startIcon={<Replay />}
        aria-label={`Retry ${title}`}
        disabled={retry.isPending}
        onClick={() => retry.mutate()}
      >
        Retry
      </Button>
    </Box>
  );
}

export function FailedJobsCard({ jobs }: { jobs: JobFailure[] | null }) {
  return (
    <DetailCard title="Failed Jobs" flush>
      {jobs === null && (
        <EmptyState
          icon={CloudOff}
          title="The job queue does not answer"
          hint="No work is lost. It goes on when the queue is back."
        />
      )}
      {jobs?.length === 0 && (
        <EmptyState
          icon={TaskAlt}
          title="No failed jobs"
          hint="Background work that fails, such as filing an upload, is listed here."
        />
      )}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {jobs?.map((job) => (
          <Failure key={job.id} job={job} />
        ))}
      </Box>
    </DetailCard>
  );
}
