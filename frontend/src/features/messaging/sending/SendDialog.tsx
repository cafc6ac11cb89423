import { Alert, Box, Checkbox, Dialog, FormControlLabel, Tab, Tabs } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { MESSAGE_CHANNELS, type MessageChannel } from '../../../../../common/messages';
import { postJson } from '../../../api/data-provider';
import type { QueuedMessages, SendMessages } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { useSendOnce } from '../../../api/send-once';
import { monthChoices } from '../../../records/list/months';
import { useIsPhone } from '../../../ui/breakpoints';
import { CardNote } from '../../../ui/cards/DetailCard';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { DialogHeading } from '../../../ui/dialogs/DialogHeading';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { tabBar } from '../../../ui/styles';
import { CHANNEL_NAMES } from '../message-table';
import { EmailStep } from './EmailStep';
import { ProgressStep } from './ProgressStep';
import { usePlan } from './queries';
import { type ChannelStepProps, Step } from './Step';
import { Warning } from './Warning';
import { WhatsAppStep } from './WhatsAppStep';

export interface SendDialogProps {
  title: string;
  /** With a `month`, the dialog offers the other months too. */
  request: SendMessages;
  /** The tab that shows first. */
  channel?: MessageChannel;
  /** Replaces the way in which a message's warning is shown. It is called without one too. */
  warn?: ChannelStepProps['warn'];
  /** Returns to the form in which the text was typed. Leaving before anything is sent leads there. */
  onBack?: () => void;
}

const tabs = { ...tabBar, flexShrink: 0, mt: -1, px: 3 };
const options = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 3,
  px: 3,
  py: 1.5,
  borderTop: 1,
  borderColor: 'divider',
  '&:empty': { display: 'none' },
};

const showWarning: ChannelStepProps['warn'] = (text) => <Warning text={text} />;

/** The browser's Back button leads to the form too, and closing the tab asks first. */
function useReturnOnLeaving(back: (() => void) | undefined) {
  const blocker = useBlocker(back !== undefined);
  useBeforeUnload((event) => back && event.preventDefault());

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    blocker.reset();
    back?.();
  }, [blocker, back]);
}

/** Previews one message or many, and then emails them or opens them in WhatsApp. */
export default function SendDialog({
  title,
  warn = showWarning,
  onBack,
  ...first
}: SendDialogProps) {
  const closeDialog = useCloseDialog();
  const isPhone = useIsPhone();
  const [channel, setChannel] = useState(first.channel ?? 'email');
  const [request, setRequest] = useState(first.request);
  const sendOnce = useSendOnce((body, key) => postJson<QueuedMessages>('messages/send', body, key));
  const send = useMutation({
    mutationFn: (body: SendMessages) => sendOnce(body, JSON.stringify(body)),
  });
  const { data: plan, error } = usePlan(request, channel);

  const back = send.data ? undefined : onBack;
  const leave = send.isPending ? undefined : (back ?? closeDialog);
  const exit = { label: back ? 'Back' : 'Close', onClick: leave };
  useReturnOnLeaving(back);

  const isOneRecord = request.ids?.length === 1;
  const all = plan ? [...plan.recipients, ...plan.skipped] : [];
  const only = isOneRecord && all.length === 1 && !request.again ? all[0] : undefined;
  const offersAgain = !only && (request.again ?? all.some(({ is_repeat }) => is_repeat));
  const choices = (
    <Box sx={options}>
      {request.month && (
        <ChoiceSelect
          inToolbar
          label="Month"
          value={request.month}
          choices={monthChoices()}
          onChange={(month) => setRequest({ ...request, month, again: undefined })}
        />
      )}
      {request.kind === 'invoice' && !request.ids && (
        <FormControlLabel
          label="Leave out paid invoices"
          control={<Checkbox size="small" />}
          disabled={send.isPending}
          checked={request.unpaid_only ?? false}
          onChange={(_, unpaid_only) => setRequest({ ...request, unpaid_only })}
        />
      )}
      {offersAgain && (
        <FormControlLabel
          label="Send Again to those who have had it"
          control={<Checkbox size="small" />}
          disabled={send.isPending}
          checked={request.again ?? false}
          onChange={(_, again) => setRequest({ ...request, again: again || undefined })}
        />
      )}
    </Box>
  );

  function step() {
    if (send.data) return <ProgressStep queued={send.data} />;
    if (!plan) {
      return (
        <Step exit={exit}>
          {error ? (
            <Alert severity="error">{messageOf(error)}</Alert>
          ) : (
            <CardNote>Working out who gets what...</CardNote>
          )}
        </Step>
      );
    }
    const props = { request, plan, only, exit, warn };
    const key = JSON.stringify(request);
    if (channel === 'whatsapp') return <WhatsAppStep key={key} {...props} />;
    return <EmailStep key={key} {...props} send={send} />;
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth={isOneRecord ? 'sm' : 'md'}
      fullScreen={isPhone}
      onClose={(_, reason) => reason !== 'backdropClick' && leave?.()}
      slotProps={{ paper: { sx: { alignSelf: 'flex-start', borderRadius: isPhone ? 0 : null } } }}
    >
      <DialogHeading title={title} onClose={leave} />
      {!send.data && (
        <Tabs
          aria-label="Send by"
          value={channel}
          onChange={(_, chosen: MessageChannel) => setChannel(chosen)}
          sx={tabs}
        >
          {MESSAGE_CHANNELS.map((one) => (
            <Tab key={one} value={one} label={CHANNEL_NAMES[one]} disabled={send.isPending} />
          ))}
        </Tabs>
      )}
      {!send.data && choices}
      {step()}
    </Dialog>
  );
}
