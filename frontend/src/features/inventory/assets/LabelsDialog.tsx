import QrCode from '@mui/icons-material/QrCode2';
import { Alert, Button, type ButtonProps, Skeleton, Typography } from '@mui/material';
import { useGetList } from 'react-admin';
import { LABELS_PER_SHEET, MAX_LABELS } from '../../../../../common/inventory';
import { counted } from '../../../../../common/terms';
import { saveFile } from '../../../api/save-file';
import { FieldInput } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { useInputValue } from '../../../ui/form/suggestions';
import { formatNumber } from '../../../ui/format';

const SKIP = { label: 'Labels already used on the first sheet', kind: 'number' } as const;
const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function Sheets({ count }: { count?: number }) {
  const skip = useInputValue<number>('skip') ?? 0;
  if (count === undefined) return <Skeleton />;
  if (count > MAX_LABELS) {
    return (
      <Alert severity="error">
        That is {formatNumber(count)} labels, and one file holds at most {MAX_LABELS}. Print a room
        at a time.
      </Alert>
    );
  }
  const sheets = Math.ceil((count + skip) / LABELS_PER_SHEET);
  return (
    <Typography role="status" sx={{ fontWeight: 600 }}>
      {counted(count, 'label')} on {counted(sheets, 'sheet')}
    </Typography>
  );
}

/** `filter` is one of the list of assets. Those that were disposed of get no label. */
export function LabelsDialog(props: { filter: object }) {
  const filter = { ...props.filter, status: 'active' };
  const { total: count } = useGetList('assets', { filter, pagination: { page: 1, perPage: 1 } });

  async function download({ skip }: { skip: number | null }) {
    const query = { filter: JSON.stringify(filter), origin: location.origin, skip: `${skip ?? 0}` };
    await saveFile(`assets/labels?${new URLSearchParams(query)}`);
  }

  return (
    <FormDialog
      narrow
      title="Print Labels"
      submitLabel="Download PDF"
      pendingLabel="Preparing..."
      failureMessage="Failed to download the labels."
      submitDisabled={count === 0 || Number(count) > MAX_LABELS}
      initialValues={{ skip: 0 }}
      save={download}
    >
      <Sheets count={count} />
      <Typography color="textSecondary">
        Each label's QR code opens its asset's page. Print at actual size, on A4 sheets of{' '}
        {LABELS_PER_SHEET} labels of 63.5 × 38.1 mm, such as Avery L7160. One file holds up to{' '}
        {MAX_LABELS}.
      </Typography>
      <FieldInput source="skip" field={SKIP} hint="Counted along the rows, from the top left" />
      {IS_LOCAL && (
        <Alert severity="warning">
          Unless the setting PUBLIC_URL is given, the codes will point to {location.host}, which a
          phone cannot open.
        </Alert>
      )}
    </FormDialog>
  );
}

export function LabelsButton({ filter, children, ...button }: { filter: object } & ButtonProps) {
  const openDialog = useOpenDialog();
  return (
    <Button
      size="small"
      startIcon={<QrCode />}
      onClick={() => openDialog(<LabelsDialog filter={filter} />)}
      {...button}
    >
      {children ?? 'Labels'}
    </Button>
  );
}
