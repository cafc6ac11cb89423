import CloudOff from '@mui/icons-material/CloudOffOutlined';
import Replay from '@mui/icons-material/Replay';
import TaskAlt from '@mui/icons-material/TaskAlt';
import { Box, Button, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { capitalise } from '../../../common/terms';
import { postJson } from '../api/data-provider';
import type { JobFailure } from '../api/records';
import { messageOf } from '../api/request';
import { useWriteSucceeded } from '../api/writes';
import { Badge } from '../shared/Badge';
import { DetailCard } from '../shared/detail/DetailCard';
import { EmptyState } from '../shared/EmptyState';
import { asCount, formatInstant } from '../shared/format';
import { toast } from '../toasts/toast';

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
  const succeeded = useWriteSucceeded();
  const retry = useMutation({
    mutationFn: () => postJson<object>(`system/jobs/${job.id}/retry`),
    onSuccess: () => succeeded('The job is being tried again'),
    onError: (error) => toast.error(messageOf(error)),
  });

  const name = capitalise(job.name.replaceAll('-', ' '));
  const title = job.record ? `${name}: ${job.record.label} (${job.record.display_id})` : name;
  const hasGivenUp = job.state === 'failed';

  return (
    <Box component="li" sx={item}>
      <Box sx={{ display: 'grid', gap: 0.75 }}>
        <Typography sx={{ fontWeight: 550 }}>{title}</Typography>
        <Typography variant="body2">{job.reason}</Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <Badge tone={hasGivenUp ? 'red' : 'yellow'}>{hasGivenUp ? 'Failed' : 'Retrying'}</Badge>
          <Typography variant="body2" color="textSecondary">
            {asCount(job.attempts, 'attempt')}
            {job.last_tried_at && `, the last on ${formatInstant(job.last_tried_at)}`}
          </Typography>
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
