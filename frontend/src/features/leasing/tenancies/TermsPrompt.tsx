import { Alert, AlertTitle } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import type { Tenancy } from '../../../api/generated/types';
import { EditButton } from '../../../records/form/form-buttons';
import { tenantNames } from './tenancy';

/** Prompts for the end date and rent of a tenancy that has none yet. */
export function TermsPrompt({ tenancy }: { tenancy: Tenancy }) {
  if (tenancy.status !== 'awaiting_terms') return null;

  return (
    <Alert severity="warning" sx={{ borderRadius: 1.5, overflowWrap: 'anywhere' }}>
      <AlertTitle>Tenancy {tenancy.tenancy_id} needs its terms</AlertTitle>
      The room is held for {tenantNames(tenancy)} from {formatDay(tenancy.start_date)}. Nothing is
      billed until it has a rent, and an end date or Rolling.
      <EditButton
        record={tenancy}
        resource="tenancies"
        size="small"
        sx={{ display: 'flex', mt: 1.5 }}
      >
        Enter Terms
      </EditButton>
    </Alert>
  );
}
