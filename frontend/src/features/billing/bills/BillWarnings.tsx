import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { useCommandPreview } from '../../../records/commands/CommandPreviewPanel';
import { FullWidth } from '../../../ui/form/FormSection';
import { toBillBody, type BillValues } from './bill-values';

/** What entering the bill would warn of, such as a duplicate or a closed month. Errors wait for the save. */
export function BillWarnings({ isSaving }: { isSaving: boolean }) {
  const values = useWatch() as BillValues;
  // Once it is saved, the bill would be a duplicate of itself.
  const { data } = useCommandPreview(
    'bills',
    values.amount && !isSaving ? toBillBody(values) : null,
  );
  if (!data?.warnings.length) return null;

  return (
    <FullWidth>
      <Alert severity="warning" role="status">
        {data.warnings.map((warning) => (
          <div key={warning}>{warning}.</div>
        ))}
      </Alert>
    </FullWidth>
  );
}
