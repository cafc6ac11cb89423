import Add from '@mui/icons-material/Add';
import { Box, Button, InputAdornment, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { dayInSingapore } from '../../../../../common/calendar';
import { postJson } from '../../../api/data-provider';
import type { Task } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { useSendOnce } from '../../../api/send-once';
import { readSession } from '../../../api/session/stored-session';
import { useReportSuccess } from '../../../records/commands/writes';

const startAdornment = (
  <InputAdornment position="start">
    <Add fontSize="small" />
  </InputAdornment>
);

/** Adds a task for oneself, due today. The text stays until the task is stored. */
export function QuickAdd() {
  const [text, setText] = useState('');
  const reportSuccess = useReportSuccess();
  const send = useSendOnce((body, key) => postJson<Task>('tasks', body, key));
  const { mutate, isPending, error } = useMutation({
    mutationFn: (title: string) =>
      send({ title, due_date: dayInSingapore(), assignee_id: readSession()?.user.id }, title),
    onSuccess(task, title) {
      // The next task may already have been begun.
      setText((now) => (now.startsWith(title) ? now.slice(title.length) : now));
      reportSuccess(`“${task.title}” added`, task);
    },
  });

  return (
    <Box
      component="form"
      sx={{ display: 'flex', alignItems: 'flex-start', gap: 1 }}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !isPending) mutate(text);
      }}
    >
      <TextField
        fullWidth
        size="small"
        placeholder="Add a task for today"
        value={text}
        onChange={(event) => setText(event.target.value)}
        error={error !== null}
        helperText={error && messageOf(error)}
        slotProps={{
          input: { startAdornment, sx: { bgcolor: 'var(--surface)' } },
          htmlInput: {
            'aria-label': 'Add a task for today',
            autoComplete: 'off',
            enterKeyHint: 'send',
          },
        }}
        sx={{ m: 0 }}
      />
      {text.trim() && (
        <Button type="submit" variant="contained">
          Add
        </Button>
      )}
    </Box>
  );
}
