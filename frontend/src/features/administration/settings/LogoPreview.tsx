import ImageIcon from '@mui/icons-material/ImageOutlined';
import { Box } from '@mui/material';

const frame = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  flexShrink: 0,
  width: 128,
  height: 80,
  p: 1,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'var(--sunken)',
  '& img': { maxWidth: '100%', maxHeight: '100%' },
};

export function LogoPreview({ source }: { source?: string | null }) {
  return (
    <Box sx={frame}>
      {source ? (
        <img src={source} alt="Logo" />
      ) : (
        <ImageIcon color="action" titleAccess="No logo" />
      )}
    </Box>
  );
}
