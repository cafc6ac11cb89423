import { Box, Button, Typography } from '@mui/material';
import { type FocusEvent, useRef } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { fillIn } from '../../../../../common/messages';
import type { MessageKind, MessageWording } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import { FormColumns } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { sunkenPanel } from '../../../ui/styles';
import { SecondaryText } from '../../../ui/TwoLines';

const Input = inputFor('CreateMessageWording');

const stack = { display: 'grid', gap: 2 };

function Example({ fields }: Pick<MessageKind, 'fields'>) {
  const subject = useInputValue<string>('subject') ?? '';
  const body = useInputValue<string>('body') ?? '';

  return (
    <Box
      role="group"
      aria-label="Example"
      sx={{ ...sunkenPanel, ...stack, overflowWrap: 'anywhere' }}
    >
      <div>
        <SecondaryText>Example</SecondaryText>
        <Typography sx={{ fontWeight: 600 }}>{fillIn(subject, fields)}</Typography>
      </div>
      <Typography sx={{ whiteSpace: 'pre-wrap' }}>{fillIn(body, fields)}</Typography>
      <SecondaryText>
        A message's figures and its link always follow your wording, so no edit can lose them.
      </SecondaryText>
    </Box>
  );
}

function WordingInputs({ fields }: Pick<MessageKind, 'fields'>) {
  const { setValue } = useFormContext();
  const bodyInput = useRef<HTMLTextAreaElement>(null);
  const lastFocused = useRef<HTMLInputElement | HTMLTextAreaElement>(null);

  function remember({ target }: FocusEvent) {
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
      lastFocused.current = target;
  }

  function insert(field: string) {
    const input = lastFocused.current ?? bodyInput.current;
    if (!input) return;

    const end = input.value.length;
    const [from, to] = lastFocused.current
      ? [input.selectionStart, input.selectionEnd]
      : [end, end];
    input.setRangeText(`{{ ${field} }}`, from ?? end, to ?? end, 'end');
    setValue(input.name, input.value, { shouldDirty: true });
    input.focus();
  }

  return (
    <Box sx={{ py: 3 }}>
      <FormColumns>
        <Box sx={stack} onFocus={remember}>
          <Input source="subject" />
          <TextInput
            source="body"
            label="Text"
            isRequired
            multiline
            rows={9}
            helperText={false}
            inputRef={bodyInput}
          />
          <Box role="group" aria-label="Insert a field">
            <SecondaryText>Insert a field at the cursor</SecondaryText>
            <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, mt: 0.75 }}>
              {Object.entries(fields).map(([field, example]) => (
                <Button
                  key={field}
                  size="small"
                  variant="outlined"
                  color="inherit"
                  title={example}
                  onClick={() => insert(field)}
                >
                  {field}
                </Button>
              ))}
            </Box>
          </Box>
        </Box>
        <Example fields={fields} />
      </FormColumns>
    </Box>
  );
}

interface WordingDialogProps {
  kind: MessageKind;
  /** Without one, the form starts from the standard wording. */
  own: MessageWording | undefined;
}

export function WordingDialog({
  kind: { kind, label, subject, body, fields },
  own,
}: WordingDialogProps) {
  const dialog = {
    resource: 'message-wordings',
    title: `Wording: ${label}`,
    submitLabel: 'Save Wording',
    pendingLabel: 'Saving...',
    successMessage: 'Wording saved',
    failureMessage: 'Failed to save the wording.',
    children: <WordingInputs fields={fields} />,
  } as const;

  if (!own) return <CreateDialog {...dialog} initialValues={{ kind, subject, body }} />;
  return (
    <EditDialog {...dialog} record={own} initialValues={{ subject: own.subject, body: own.body }} />
  );
}
