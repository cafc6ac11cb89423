import type { SvgIconComponent } from '@mui/icons-material';
import { Box } from '@mui/material';

const tile = {
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  borderRadius: '25%',
  bgcolor: 'var(--brandSoft)',
  color: 'primary.main',
};

export function IconTile({ icon: Icon, size = 40 }: { icon: SvgIconComponent; size?: number }) {
  return (
    <Box sx={{ ...tile, width: size, height: size }}>
      <Icon sx={{ fontSize: size * 0.55 }} />
    </Box>
  );
}
