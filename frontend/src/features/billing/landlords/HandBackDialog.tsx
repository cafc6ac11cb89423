import { Alert, Box, Typography } from '@mui/material';
import { useNavigate } from 'react-router';
import { dayInSingapore, earlier, formatPeriod, later } from '../../../../../common/calendar';
import type { HandBackPreview, LeaseSummary } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { CommandPreviewPanel } from '../../../records/commands/CommandPreviewPanel';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { PreviewWarnings } from '../../../records/commands/PreviewWarnings';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { RecordLink } from '../../../records/links/RecordLink';
import { useInputDay } from '../../../ui/form/suggestions';
import { joinNonEmpty } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { DeductionsInput, useDeductions } from '../shared/DeductionsInput';
import { HandBackBreakdown } from './HandBackBreakdown';

const Input = inputFor('HandBackProperty');

const list = { display: 'grid', gap: 1, m: 0, mt: 1, p: 0, listStyle: 'none' };

function TenanciesInTheWay({ tenancies }: Pick<HandBackPreview, 'tenancies'>) {
  return (
    <Alert severity="error" role="note">
      These tenancies run beyond that date:
      <Box
        component="ul"
        sx={{ ...list, '& a': { color: 'inherit', textDecoration: 'underline' } }}
      >
        {tenancies.map(({ tenancy, starts_later }) => (
          <li key={tenancy.id}>
            <RecordLink page="tenancies" id={tenancy.id}>
              {joinNonEmpty(
                ' · ',
                tenancy.tenancy_id,
                tenancy.room.room_number,
                tenancy.tenant?.name,
              )}
            </RecordLink>
            <div>
              {formatPeriod(tenancy)}.{' '}
              {starts_later ? 'Cancel it first.' : 'Choose Give Notice or Move Out on it first.'}
            </div>
          </li>
        ))}
      </Box>
    </Alert>
  );
}

function Preview({ path }: { path: string }) {
  const date = useInputDay('date');
  const deductions = useDeductions();
  const preview = usePreview<HandBackPreview>(
    `${path}/preview`,
    date ? { date, deductions } : null,
  );
  // The breakdown already shows what happens to the deposit.
  const movements = preview.data?.movements.filter(({ account }) => account === 'payable') ?? [];

  return (
    <>
      <ServerPreviewPanel title="Deposit" preview={preview}>
        {(figures) => (
          <>
            <HandBackBreakdown figures={figures} />
            {figures.tenancies.length > 0 && <TenanciesInTheWay tenancies={figures.tenancies} />}
            <PreviewWarnings warnings={figures.warnings} />
          </>
        )}
      </ServerPreviewPanel>
      {movements.length > 0 && (
        <CommandPreviewPanel preview={{ ...preview, data: { movements, warnings: [] } }} />
      )}
      {movements.some(({ amount }) => amount < 0) && (
        <Typography variant="body2" color="textSecondary">
          If you have paid rent that is credited here, the landlord owes it back as well as the
          deposit.
        </Typography>
      )}
    </>
  );
}

export default function HandBackDialog({ lease }: { lease: LeaseSummary }) {
  const path = `property-leases/${lease.id}/hand-back`;
  const date = later(lease.start_date, earlier(dayInSingapore(), lease.end_date));
  const navigate = useNavigate();

  return (
    <FormDialog
      narrow
      title={`Hand Back · ${lease.lease_id}`}
      submitLabel="Hand Back"
      failureMessage="Failed to hand back."
      successMessage="Property handed back"
      initialValues={{ date, deductions: [] }}
      save={useCommand<{ id: string }>(path)}
      onSaved={({ id }) => void navigate(pathTo('hand-backs', id))}
    >
      <Typography color="textSecondary">
        The lease ends on this date, and the deposit is due back, less what the landlord deducts.
        Deductions are costs, so leave out unpaid rent: it stays on its bill.
      </Typography>
      <Input source="date" />
      <DeductionsInput />
      <Preview path={path} />
    </FormDialog>
  );
}
