import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { PhotoSummary } from '../../../api/generated/types';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { TwoLines } from '../../../ui/TwoLines';
import { Thumbnail } from '../../documents/photos/Thumbnail';
import type { WorkResource, WorkRow } from './next-steps';
import { NextStepButton } from './NextStepButton';

interface RowProps {
  resource: WorkResource;
  record: WorkRow & { photos?: PhotoSummary };
}

function FirstPhoto({ photos }: { photos?: PhotoSummary }) {
  return photos?.first_id && <Thumbnail id={photos.first_id} count={photos.count} size={44} />;
}

/** The right edge of a row on a phone. */
export function PhotoAndNextStep(props: RowProps) {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.75 }}>
      <FirstPhoto photos={props.record.photos} />
      <NextStepButton {...props} />
    </Box>
  );
}

/** The first cell of a row: what the work is, as a link, over its number and place. */
export function WorkTitle({ resource, record, below }: RowProps & { below: string }) {
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.5,
        minWidth: 160,
        overflowWrap: 'anywhere',
      }}
    >
      <Box sx={{ flex: 1 }}>
        <TwoLines below={below}>
          <PageLink to={pathTo(resource, record.id)} color="inherit" sx={{ fontWeight: 550 }}>
            {record.title}
          </PageLink>
        </TwoLines>
      </Box>
      <FirstPhoto photos={record.photos} />
    </Box>
  );
}

const badges = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '4px 6px',
  mt: 0.75,
  color: 'text.secondary',
  typography: 'body2',
  '&:empty': { display: 'none' },
};

export function BadgeRow({ children }: { children: ReactNode }) {
  return <Box sx={badges}>{children}</Box>;
}
