import PersonOff from '@mui/icons-material/PersonOffOutlined';
import Person from '@mui/icons-material/PersonOutlined';
import { useMutation } from '@tanstack/react-query';
import { capitalise } from '../../../common/terms';
import { putJson } from '../api/data-provider';
import type { Contact } from '../api/records';
import { messageOf } from '../api/request';
import { useWriteSucceeded } from '../api/writes';
import { ActionButton } from '../shared/ActionButton';
import { Badge } from '../shared/Badge';
import { toast } from '../toasts/toast';
import type { ContactKind } from './kind';

export function ContactStatusBadge({ contact }: { contact: Contact }) {
  if (contact.erased) return <Badge tone="grey">Erased</Badge>;

  const status = contact.system_status;
  return <Badge tone={status === 'active' ? 'green' : 'grey'}>{capitalise(status)}</Badge>;
}

/** Switches between active and inactive. It sends nothing else, so it cannot undo a colleague's edit. */
export function ContactStatusButton({ kind, contact }: { kind: ContactKind; contact: Contact }) {
  const succeeded = useWriteSucceeded();
  const next = contact.system_status === 'active' ? 'inactive' : 'active';
  const change = useMutation({
    mutationFn: () => putJson<Contact>(`${kind.resource}/${contact.id}`, { system_status: next }),
    onSuccess: (saved) => succeeded(kind.messages.updated, saved),
    onError: (error) => toast.error(kind.messages.notUpdated(messageOf(error))),
  });
  if (contact.erased) return null;

  return (
    <ActionButton
      action="edit"
      variant="text"
      color="primary"
      size="small"
      startIcon={next === 'active' ? <Person /> : <PersonOff />}
      onClick={() => change.mutate()}
    >
      Mark {capitalise(next)}
    </ActionButton>
  );
}
