import { Button, DialogActions, DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import type { MessagePlan, PlannedMessage, SendMessages } from '../../../api/generated/types';
import type { WarningProps } from './Warning';

const content = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridAutoRows: 'max-content',
  gap: 2,
  py: 3,
};

interface Exit {
  label: string;
  onClick?: () => void;
}

interface StepProps {
  /** The button that leaves the dialog. It is disabled without `onClick`. */
  exit: Exit;
  actions?: ReactNode;
  /** Stays in view above the buttons. */
  notice?: ReactNode;
  children?: ReactNode;
}

/** The content and the buttons of one step of the Send dialog. */
export function Step({ exit, actions, notice, children }: StepProps) {
  return (
    <>
      <DialogContent dividers tabIndex={0} sx={content}>
        {children}
      </DialogContent>
      <DialogActions
        disableSpacing
        sx={{ flexWrap: 'wrap', gap: 1, '& > .MuiAlert-root': { width: '100%', mb: 0.5 } }}
      >
        {notice}
        <Button variant="outlined" color="inherit" disabled={!exit.onClick} onClick={exit.onClick}>
          {exit.label}
        </Button>
        {actions}
      </DialogActions>
    </>
  );
}

/** What the steps of both channels are given. */
export interface ChannelStepProps {
  request: SendMessages;
  plan: MessagePlan;
  /** The message, where the request is for one record with one recipient. */
  only: PlannedMessage | undefined;
  exit: Exit;
  warn: (text: WarningProps['text']) => ReactNode;
}
