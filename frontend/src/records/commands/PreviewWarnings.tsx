import { Alert } from '@mui/material';

export function PreviewWarnings({ warnings }: { warnings: string[] }) {
  return warnings.map((warning) => (
    <Alert key={warning} severity="warning" role="note">
      {warning}
    </Alert>
  ));
}
