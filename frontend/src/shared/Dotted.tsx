import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const DOT_WIDTH = '0.85em';

// Every part has room for a dot before it, and that room is cut off at the start of each line.
const clipped = { display: 'block', clipPath: 'inset(-4px -4px -4px -2px)' };
const lines = { display: 'flex', flexWrap: 'wrap', ml: `-${DOT_WIDTH}` };
const dotAndPart = { display: 'grid', gridTemplateColumns: `${DOT_WIDTH} auto` };

/** Short facts with dots between them. A line breaks between two facts, and then needs no dot. */
export function Dotted({ parts }: { parts: ReactNode[] }) {
  return (
    <Box component="span" sx={clipped}>
      <Box component="span" sx={lines}>
        {parts.filter(Boolean).map((part, index) => (
          <Box component="span" key={index} sx={dotAndPart}>
            <Box component="span" sx={{ textAlign: 'center' }}>
              {index > 0 && ' · '}
            </Box>
            {part}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
