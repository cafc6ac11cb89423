import { Alert, Box, Button, Typography } from '@mui/material';
import { useState } from 'react';
import { counted } from '../../../../../common/terms';
import { postJson } from '../../../api/data-provider';
import type { PlannedMessage } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { MessageButtons, MessageInput, useMessageText } from '../../../ui/dialogs/message-parts';
import { formatNumber, joinNonEmpty } from '../../../ui/format';
import { toast } from '../../../ui/toasts/toast';
import { TwoLines } from '../../../ui/TwoLines';
import { LeftOut } from './plan-parts';
import { oneOf, useDraft } from './queries';
import { type ChannelStepProps, Step } from './Step';

interface PreparedProps extends ChannelStepProps {
  planned: PlannedMessage;
  /** Such as '3 of 20'. */
  position: string;
  onNext: (wasOpened: boolean) => void;
}

function Prepared(props: PreparedProps) {
  const { request, plan, only, exit, planned, position, onNext } = props;
  const { data: draft, error } = useDraft(request, planned, 'whatsapp');
  const message = useMessageText(draft?.text, planned.address?.slice(1) ?? null);

  function recordOpened() {
    postJson('messages/opened', { ...oneOf(request, planned), text: message.text }).catch(
      (failure: unknown) =>
        toast.error(`The message to ${planned.name} was not recorded`, messageOf(failure)),
    );
    // The browser follows the link after this click, so the link must not change before then.
    setTimeout(() => onNext(true));
  }

  const actions = (
    <>
      {!only && (
        <Button variant="outlined" color="inherit" onClick={() => onNext(false)}>
          Skip
        </Button>
      )}
      <MessageButtons message={message} onOpen={recordOpened} />
    </>
  );

  return (
    <Step exit={exit} actions={actions}>
      <Box role="status" sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
        <Box sx={{ overflowWrap: 'anywhere' }}>
          <TwoLines below={joinNonEmpty(' · ', planned.reference, planned.place)}>
            <strong>{planned.name}</strong>
          </TwoLines>
        </Box>
        {!only && (
          <Typography sx={{ whiteSpace: 'nowrap', fontWeight: 600 }}>{position}</Typography>
        )}
      </Box>
      {props.warn(draft?.warning)}
      {error ? (
        <Alert severity="error">{messageOf(error)}</Alert>
      ) : (
        <MessageInput message={message} />
      )}
      {!only && <LeftOut skipped={plan.skipped} />}
    </Step>
  );
}

/** A queue of prepared messages, which the user opens one at a time. */
export function WhatsAppStep(props: ChannelStepProps) {
  const { plan, only, exit } = props;
  const closeDialog = useCloseDialog();
  const [{ index, opened }, setProgress] = useState({ index: 0, opened: 0 });
  // One message is offered even where a list would leave it out, since its sender can weigh the reason.
  const queue = only ? [only] : plan.recipients;
  const planned = queue[index];

  function next(wasOpened: boolean) {
    setProgress({ index: index + 1, opened: opened + Number(wasOpened) });
  }

  if (planned) {
    const position = `${formatNumber(index + 1)} of ${formatNumber(queue.length)}`;
    return <Prepared {...props} {...{ planned, position }} onNext={next} />;
  }
  return (
    <Step exit={opened > 0 ? { label: 'Done', onClick: closeDialog } : exit}>
      <Typography role="status" sx={{ fontWeight: 600 }}>
        {index === 0
          ? 'There is nothing to open in WhatsApp.'
          : joinNonEmpty(
              ', ',
              `${counted(opened, 'message')} opened in WhatsApp`,
              index > opened ? `${formatNumber(index - opened)} skipped` : null,
            )}
      </Typography>
      {!only && <LeftOut skipped={plan.skipped} />}
    </Step>
  );
}
