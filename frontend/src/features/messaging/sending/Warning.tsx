import { Alert } from '@mui/material';
import { useNavigate } from 'react-router';
import { withRecordLinks } from '../../../records/links/display-id-links';

export interface WarningProps {
  text: string | null | undefined;
}

/** Why one message should wait, or cannot go. */
export function Warning({ text }: WarningProps) {
  const navigate = useNavigate();
  if (!text) return null;

  return (
    <Alert severity="warning" role="note" sx={{ '& a': { color: 'inherit' } }}>
      {withRecordLinks(text, navigate)}
    </Alert>
  );
}
