import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const DOT_WIDTH = '0.85em';

// Every part has a dot before it, and the dot at the start of each line is clipped.
const clipped = { display: 'block', clipPath: 'inset(-4px -4px -4px -2px)' };
const lines = { display: 'flex', flexWrap: 'wrap', ml: `-${DOT_WIDTH}` };
const dotAndPart = { display: 'grid', gridTemplateColumns: `${DOT_WIDTH} auto` };

/** Short texts separated by dots. No dot is shown where a line breaks. */
export function DotSeparated({ parts }: { parts: ReactNode[] }) {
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
