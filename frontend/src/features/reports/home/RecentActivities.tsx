import History from '@mui/icons-material/HistoryOutlined';
import { Box, Skeleton, Typography } from '@mui/material';
import type { Activity } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { ActivitySentence } from '../../../records/links/ActivitySentence';
import { LoadFailure } from '../../../records/LoadFailure';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { EmptyState } from '../../../ui/EmptyState';
import { formatInstant } from '../../../ui/format';
import { Initials } from '../../../ui/Initials';

const row = {
  display: 'grid',
  gridTemplateColumns: { xs: 'auto 1fr', sm: 'auto 1fr auto' },
  alignItems: 'center',
  columnGap: 1.5,
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  overflowWrap: 'anywhere',
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '& > :first-of-type:is(span)': { gridRow: { xs: 'span 2', sm: 'auto' } },
};

function Entry({ activity: { actor, at, sentence } }: { activity: Activity }) {
  return (
    <Box component="li" sx={row}>
      <Initials name={actor} />
      <ActivitySentence phrases={sentence} />
      <Typography component="time" dateTime={at} variant="body2" color="textSecondary">
        {formatInstant(at)}
      </Typography>
    </Box>
  );
}

export function RecentActivities() {
  const { data, error, refetch } = useJson<Activity[]>('activity');

  return (
    <DetailCard title="Recent Activities" flush>
      {!data &&
        (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton sx={{ m: 2.5 }} />)}
      {data?.length === 0 && (
        <EmptyState
          icon={History}
          title="Nothing has happened yet."
          hint="What you and your colleagues add and change will show here."
        />
      )}
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {data?.map((activity) => (
          <Entry key={activity.id} activity={activity} />
        ))}
      </Box>
    </DetailCard>
  );
}
