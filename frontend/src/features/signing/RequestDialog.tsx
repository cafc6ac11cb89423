import { Box, Button, Typography } from '@mui/material';
import { useFieldArray } from 'react-hook-form';
import { TextInput } from 'react-admin';
import { MAX_SIGNERS, SIGNING_DAYS } from '../../../../common/signing';
import type { RequestedSignatures, SuggestedSigner } from '../../api/generated/types';
import { useCommand } from '../../records/commands/writes';
import { inputFor } from '../../records/form/FieldInput';
import { FormDialog } from '../../records/form/FormDialog';
import { CheckboxInput } from '../../ui/form/CheckboxInput';
import { ChangedTerms } from './ChangedTerms';

const Input = inputFor('RequestSignatures');

interface Values {
  /** By contact id. */
  asked: Record<string, boolean>;
  signers: { name?: string; email?: string }[];
  days: number;
}

const namedSigner = {
  display: 'grid',
  gridTemplateColumns: { sm: '1fr 1fr auto' },
  alignItems: 'start',
  gap: 1.5,
};

function NamedSigners() {
  const { fields, append, remove } = useFieldArray<Values>({ name: 'signers' });

  return (
    <>
      {fields.map(({ id }, index) => (
        <Box key={id} role="group" aria-label={`Other signer ${index + 1}`} sx={namedSigner}>
          <TextInput source={`signers.${index}.name`} label="Name" isRequired helperText={false} />
          <TextInput source={`signers.${index}.email`} label="Email" helperText={false} />
          <Button
            color="inherit"
            sx={{ justifySelf: 'start', mt: { sm: 3 } }}
            onClick={() => remove(index)}
          >
            Remove
          </Button>
        </Box>
      ))}
      <Box>
        <Button
          variant="outlined"
          color="inherit"
          size="small"
          disabled={fields.length >= MAX_SIGNERS}
          onClick={() => append({ name: '', email: '' })}
        >
          Add Another Signer
        </Button>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.75 }}>
          Such as whoever signs for your company, a guarantor or a witness.
        </Typography>
      </Box>
    </>
  );
}

interface RequestDialogProps {
  path: string;
  title: string;
  suggested: SuggestedSigner[];
  changedTerms: string[];
  onRequested: (result: RequestedSignatures) => void;
}

export function RequestDialog({
  path,
  title,
  suggested,
  changedTerms,
  onRequested,
}: RequestDialogProps) {
  const send = useCommand<RequestedSignatures>(`${path}/request-signatures`);
  const asked = Object.fromEntries(suggested.map((one) => [one.contact_id, one.is_default]));

  // The named signers come first, so that the server's messages about them reach their inputs.
  const save = ({ asked, signers, days }: Values) => {
    const contacts = suggested.filter(({ contact_id }) => asked[contact_id]);
    return send({
      signers: [...signers, ...contacts.map(({ contact_id }) => ({ contact_id }))],
      days,
    });
  };

  return (
    <FormDialog<Values, RequestedSignatures>
      narrow
      maxWidth="sm"
      title="Request Signatures"
      initialValues={{ asked, signers: [], days: SIGNING_DAYS }}
      save={save}
      onSaved={onRequested}
      submitLabel="Make the Links"
      pendingLabel="Checking the PDF..."
      successMessage="Signatures requested"
      failureMessage="Failed to request signatures"
    >
      <ChangedTerms names={changedTerms} />
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        Who is to sign <strong>{title}</strong>? Each gets a link of their own, which you pass on.
      </Typography>
      {suggested.map(({ contact_id, name, role }) => (
        <CheckboxInput
          key={contact_id}
          source={`asked.${contact_id}`}
          label={`${name} · ${role}`}
        />
      ))}
      <NamedSigners />
      <Input source="days" hint="The links then stop working" />
    </FormDialog>
  );
}
