import ErrorIcon from '@mui/icons-material/ErrorOutlineOutlined';
import { Button } from '@mui/material';
import { messageOf } from '../api/request';
import { EmptyState } from '../ui/EmptyState';

interface LoadFailureProps {
  title?: string;
  error: unknown;
  onRetry: () => unknown;
}

export function LoadFailure({ title = 'Failed to load data.', error, onRetry }: LoadFailureProps) {
  return (
    <div role="alert">
      <EmptyState
        icon={ErrorIcon}
        title={title}
        hint={messageOf(error)}
        action={
          <Button variant="outlined" color="inherit" onClick={() => void onRetry()}>
            Try Again
          </Button>
        }
      />
    </div>
  );
}
