import { useQuery } from '@tanstack/react-query';
import type { MessageChannel } from '../../../../../common/messages';
import { postJson } from '../../../api/data-provider';
import type {
  MessageDraft,
  MessagePlan,
  PlannedMessage,
  SendMessages,
} from '../../../api/generated/types';

/**
 * Live updates leave it alone: a plan may have 10,000 rows, and a WhatsApp queue must not shift while
 * somebody works through it. The server plans again when it sends.
 */
function useFixedAnswer<Result>(path: string, body: object) {
  return useQuery({
    queryKey: [path, body],
    queryFn: () => postJson<Result>(path, body),
    staleTime: 'static',
    gcTime: 0,
  });
}

export const usePlan = (request: SendMessages, channel: MessageChannel) =>
  useFixedAnswer<MessagePlan>('messages/preview', { ...request, channel });

/** Names one message of a request. */
export function oneOf({ kind, subject, body }: SendMessages, planned: PlannedMessage) {
  return { kind, subject, body, entity_id: planned.entity_id, recipient_id: planned.recipient_id };
}

export const useDraft = (request: SendMessages, planned: PlannedMessage, channel: MessageChannel) =>
  useFixedAnswer<MessageDraft>('messages/draft', { ...oneOf(request, planned), channel });
