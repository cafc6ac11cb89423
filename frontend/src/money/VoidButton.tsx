import Block from '@mui/icons-material/BlockOutlined';
import { Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../common/terms';
import { useWriteSucceeded } from '../api/writes';
import { ActionButton } from '../shared/ActionButton';
import { FormDialog } from '../shared/form/FormDialog';
import { Text } from '../shared/form/inputs';
import { Stacked } from '../shared/form/Stacked';
import { useCommand } from './command';

interface VoidProps {
  resource: string;
  record: { id: string; voided_on: string | null };
  /** The record's kind, in lower case: 'invoice'. */
  noun: string;
  /** Its number: 'INV-000001'. */
  reference: string;
  /** What voiding it will do. */
  children: ReactNode;
}

function VoidDialog(props: VoidProps & { onClose: () => void }) {
  const { resource, record, noun, reference, onClose, children } = props;
  const send = useCommand(`${resource}/${record.id}/void`);
  const succeeded = useWriteSucceeded();

  return (
    <FormDialog
      narrow
      title={`Void ${reference}?`}
      submitLabel={`Void ${capitalise(noun)}`}
      pendingLabel="Voiding..."
      failureMessage={`Failed to void ${noun}.`}
      initialValues={{}}
      save={send}
      onSaved={(result) => succeeded(`${reference} voided`, result)}
      onClose={onClose}
    >
      <Stacked>
        <Typography>{children} It stays on record, and this cannot be undone.</Typography>
        <Text source="reason" label="Reason" required autoFocus />
      </Stacked>
    </FormDialog>
  );
}

/** Shows nothing for a record that is void already. */
export function VoidButton(props: VoidProps) {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      {!props.record.voided_on && (
        <ActionButton
          action="delete"
          resource={props.resource}
          startIcon={<Block />}
          onClick={() => setOpen(true)}
        >
          Void
        </ActionButton>
      )}
      {isOpen && <VoidDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
