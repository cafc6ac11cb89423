import { Alert, Box } from '@mui/material';

const list = { m: 0, pl: 2.5, maxHeight: 360, overflowY: 'auto' };

export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;

  return (
    <Alert severity="warning" role="note" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
      <Box component="ul" aria-label="Warnings" tabIndex={0} sx={list}>
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </Box>
    </Alert>
  );
}
