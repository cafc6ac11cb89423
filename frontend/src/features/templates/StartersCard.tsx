import { Box, Typography } from '@mui/material';
import type { TemplateStarter } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { CreateButton } from '../../records/form/form-buttons';
import { LoadFailure } from '../../records/LoadFailure';
import { CardNote, DetailCard } from '../../ui/cards/DetailCard';
import { sunkenPanel } from '../../ui/styles';
import { SecondaryText } from '../../ui/TwoLines';
import { NOT_LEGAL_ADVICE } from './subjects';

const grid = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(210px, 1fr))',
  gap: 1.5,
  m: 0,
  mt: 2,
  p: 0,
};

const tile = {
  ...sunkenPanel,
  display: 'grid',
  gridTemplateRows: 'auto 1fr auto',
  justifyItems: 'start',
};

export function StartersCard() {
  const { data, error, refetch } = useJson<TemplateStarter[]>('template-starters');

  return (
    <Box sx={{ mt: 2.5 }}>
      <DetailCard title="Starters">
        <CardNote>{NOT_LEGAL_ADVICE}</CardNote>
        {error && <LoadFailure error={error} onRetry={refetch} />}
        <Box component="ul" sx={grid}>
          {data?.map(({ summary, ...starter }) => (
            <Box component="li" key={starter.name} sx={tile}>
              <Typography sx={{ fontWeight: 600 }}>{starter.name}</Typography>
              <SecondaryText>{summary}</SecondaryText>
              <CreateButton
                resource="templates"
                defaults={starter}
                aria-label={`Use Starter: ${starter.name}`}
                sx={{ mt: 1, mb: -0.5, ml: -0.75 }}
              >
                Use Starter
              </CreateButton>
            </Box>
          ))}
        </Box>
      </DetailCard>
    </Box>
  );
}
