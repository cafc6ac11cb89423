import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box } from '@mui/material';
import type { ReactNode, Ref } from 'react';

interface DisclosureProps {
  title: ReactNode;
  /** Says what is inside, beside the title. */
  detail?: ReactNode;
  startsOpen?: boolean;
  ref?: Ref<HTMLDetailsElement>;
  children: ReactNode;
}

const frame = {
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.25,
  '& + &': { mt: 1.5 },
  // Browsers only pause the content of a closed <details>, so its animations would never end.
  '&:not([open]) > div': { display: 'none' },
  '&[open] > summary > svg': { rotate: '90deg' },
};

const heading = {
  display: 'flex',
  gap: 1,
  px: 1.5,
  py: 1.25,
  borderRadius: 'inherit',
  cursor: 'pointer',
  '&::-webkit-details-marker': { display: 'none' },
};

const wrappingRow = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 12px' };

/** Collapsible content under a title. The content stays mounted while it is collapsed. */
export function Disclosure({ title, detail, startsOpen, ref, children }: DisclosureProps) {
  return (
    <Box component="details" ref={ref} open={startsOpen} sx={frame}>
      <Box component="summary" sx={heading}>
        <ChevronRight fontSize="small" color="action" sx={{ mt: '1px' }} />
        <Box component="span" sx={{ ...wrappingRow, fontWeight: 600 }}>
          {title}
          <Box component="span" sx={{ typography: 'body2', color: 'text.secondary' }}>
            {detail}
          </Box>
        </Box>
      </Box>
      <Box sx={{ p: { xs: 1.5, sm: 2 }, borderTop: 1, borderColor: 'divider' }}>{children}</Box>
    </Box>
  );
}
