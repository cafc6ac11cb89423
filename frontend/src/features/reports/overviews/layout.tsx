import type { SvgIconComponent } from '@mui/icons-material';
import { Box, Card, Skeleton, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadFailure } from '../../../records/LoadFailure';
import { LinkCard } from '../../../ui/cards/LinkCard';
import { IconTile } from '../../../ui/IconTile';
import { STAT_FIGURE } from '../../../ui/styles';
import { SecondaryText } from '../../../ui/TwoLines';

const GAP = { xs: 1.5, sm: 2 };

const thirds = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', lg: 'repeat(3, minmax(0, 1fr))' },
  gap: GAP,
};
const wideFirst = { '& > :first-of-type': { gridColumn: { lg: 'span 2' } } };
const column = { display: 'grid', gridTemplateColumns: '100%', gap: GAP };

/** A wide card beside a narrow one. A narrow screen has one below the other. */
export function WideAndNarrow({ children }: { children: ReactNode }) {
  return <Box sx={[thirds, wideFirst]}>{children}</Box>;
}

export function Columns({ children }: { children: ReactNode }) {
  return <Box sx={thirds}>{children}</Box>;
}

export function Column({ children }: { children: ReactNode }) {
  return <Box sx={column}>{children}</Box>;
}

export function Stats({ children, perRow = 4 }: { children: ReactNode; perRow?: number }) {
  const gridTemplateColumns = {
    xs: 'repeat(2, minmax(0, 1fr))',
    lg: `repeat(${perRow}, minmax(0, 1fr))`,
  };

  return <Box sx={{ display: 'grid', gridTemplateColumns, gap: GAP }}>{children}</Box>;
}

interface StatProps {
  label: string;
  value: string;
  note: string;
  icon: SvgIconComponent;
  to: string;
  isBad?: boolean;
}

/** A headline figure, which opens the records behind it. */
export function Stat({ label, value, note, icon, to, isBad }: StatProps) {
  return (
    <LinkCard to={to}>
      <Box sx={{ position: 'relative', flex: 1, minWidth: 0, alignSelf: 'start' }}>
        <Box
          sx={{ display: { xs: 'none', sm: 'block' }, position: 'absolute', top: -6, right: -6 }}
        >
          <IconTile icon={icon} size={30} />
        </Box>
        <Typography color="textSecondary">{label}</Typography>
        <Typography sx={{ ...STAT_FIGURE, color: isBad ? 'var(--red)' : undefined }}>
          {value}
        </Typography>
        <SecondaryText>{note}</SecondaryText>
      </Box>
    </LinkCard>
  );
}

function Placeholder() {
  return (
    <>
      <Stats>
        {[1, 2, 3, 4].map((place) => (
          <Skeleton key={place} variant="rounded" height={124} />
        ))}
      </Stats>
      <Skeleton variant="rounded" height={360} />
    </>
  );
}

interface OverviewBodyProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function OverviewBody<Data>({ query, children }: OverviewBodyProps<Data>) {
  const { data, error, refetch } = query;

  if (!data && error) {
    return (
      <Card>
        <LoadFailure error={error} onRetry={refetch} />
      </Card>
    );
  }

  return (
    <Box aria-busy={!data} sx={column}>
      {data ? children(data) : <Placeholder />}
    </Box>
  );
}
