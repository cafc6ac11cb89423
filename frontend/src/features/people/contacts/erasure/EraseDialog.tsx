import { Alert, Checkbox, FormControlLabel, Skeleton, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ERASED_NAME } from '../../../../../../common/erasure';
import { postJson } from '../../../../api/data-provider';
import type { ErasurePreview } from '../../../../api/generated/types';
import { useJson } from '../../../../api/reads';
import { messageOf } from '../../../../api/request';
import { useReportSuccess } from '../../../../records/commands/writes';
import { ConfirmDialog } from '../../../../ui/dialogs/ConfirmDialog';
import { useCloseDialog } from '../../../../ui/dialogs/DialogHost';

export interface ErasureTarget {
  resource: string;
  id: string;
  name: string;
}

const EARLIER_VALUES = 'Every earlier value of these, in the history and the audit log';
const IN_BACKUPS = 'Everything in the backups and exports that were made before now';

const OF_CONTACT = {
  purpose: 'Erasing removes a former contact’s personal data for good.',
  done: 'Contact erased successfully',
  erased: ['Their name, ID, and contact, company, bank and screening details', EARLIER_VALUES],
  kept: [
    `Leases, tenancies and money records, under “${ERASED_NAME}”`,
    "What was typed about them elsewhere, such as in a property's notes",
    IN_BACKUPS,
  ],
};

const OF_ENQUIRY = {
  purpose: 'Erasing removes an enquiry’s personal data for good.',
  done: 'Enquiry erased successfully',
  erased: ['The names, email, phone, notes and reason', EARLIER_VALUES],
  kept: [
    'Its source, budget, dates and booking fees',
    'What was typed about them elsewhere',
    IN_BACKUPS,
  ],
};

interface LinesProps {
  heading: string;
  lines: string[];
  severity: 'error' | 'warning' | 'info';
}

function Lines({ heading, lines, severity }: LinesProps) {
  return (
    <Alert
      role="group"
      aria-label={heading}
      severity={severity}
      icon={false}
      sx={{ '& ul': { m: 0, mt: 0.5, pl: 2.5 } }}
    >
      <strong>{heading}</strong>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Alert>
  );
}

export default function EraseDialog(props: ErasureTarget) {
  const { resource, id, name } = props;
  const wording = resource === 'enquiries' ? OF_ENQUIRY : OF_CONTACT;
  const closeDialog = useCloseDialog();
  const [isUnderstood, setUnderstood] = useState(false);
  const reportSuccess = useReportSuccess();
  const preview = useJson<ErasurePreview>(`${resource}/${id}/erasure-preview`);
  const erasure = useMutation({
    mutationFn: () => postJson<object>(`${resource}/${id}/erase`),
    onSuccess: () => {
      closeDialog();
      reportSuccess(wording.done);
    },
  });

  const { refusals = [], goes = [], stays = [] } = preview.data ?? {};
  const isAllowed = preview.isSuccess && refusals.length === 0;
  const error = erasure.error ?? preview.error;

  return (
    <ConfirmDialog
      title={`Erase ${name}?`}
      maxWidth="sm"
      confirmLabel={erasure.isPending ? 'Erasing...' : 'Erase'}
      disabled={!isAllowed || !isUnderstood || erasure.isPending}
      onConfirm={() => erasure.mutate()}
      onCancel={closeDialog}
    >
      <Typography>{wording.purpose}</Typography>
      {preview.isPending && <Skeleton />}
      {refusals.length > 0 && (
        <Lines severity="error" heading="They cannot be erased yet" lines={refusals} />
      )}
      {isAllowed && (
        <>
          <Lines severity="warning" heading="What goes" lines={[...wording.erased, ...goes]} />
          <Lines severity="info" heading="What stays" lines={[...stays, ...wording.kept]} />
          <FormControlLabel
            label="I understand that nobody can undo this"
            control={<Checkbox />}
            checked={isUnderstood}
            onChange={(_, checked) => setUnderstood(checked)}
          />
        </>
      )}
      {error && <Alert severity="error">{messageOf(error)}</Alert>}
    </ConfirmDialog>
  );
}
