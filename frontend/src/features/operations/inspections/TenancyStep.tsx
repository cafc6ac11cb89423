import FactCheck from '@mui/icons-material/FactCheckOutlined';
import { Card, Typography } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { INSPECTION_NAMES } from '../../../../../common/inspections';
import { isOpen } from '../../../../../common/operations';
import { useAllRecords } from '../../../api/reads';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { useChain } from '../../leasing/tenancies/tenancy-queries';
import { dueInspection } from './due-inspection';

const line = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1.5,
  mt: -1.5,
  mb: 3,
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
};

const button = { variant: 'outlined', color: 'inherit', size: 'medium' } as const;

/** Around a move, the inspection is the tenancy's other next step. */
export default function TenancyStep({ record: tenancy }: RecordProps<'tenancies'>) {
  const kind = dueInspection(tenancy, useChain(tenancy), dayInSingapore());
  const { data } = useAllRecords('inspections', { stay_of: tenancy.id });
  if (!data) return null;

  const open = data.find(({ status }) => isOpen(status));
  const isUnplanned = kind && !data.some((one) => one.kind === kind && one.status !== 'cancelled');
  const shownKind = open?.kind ?? (isUnplanned && kind);
  if (!shownKind) return null;

  const planned =
    open?.status === 'open' && open.date ? `planned for ${formatDay(open.date)}` : 'in progress';
  return (
    <Card component="section" aria-label="Inspection" sx={line}>
      <FactCheck fontSize="small" color="action" />
      <Typography sx={{ flex: '1 1 200px' }}>
        The {INSPECTION_NAMES[shownKind].toLowerCase()} is {open ? planned : 'not planned yet'}.
      </Typography>
      {open ? (
        <LinkButton {...button} to={pathTo('inspections', open.id)}>
          Open Inspection
        </LinkButton>
      ) : (
        <CreateButton
          {...button}
          startIcon={null}
          resource="inspections"
          defaults={{ tenancy_id: tenancy.id, kind: shownKind }}
        >
          Plan Inspection
        </CreateButton>
      )}
    </Card>
  );
}
