import PersonOff from '@mui/icons-material/PersonOffOutlined';
import Person from '@mui/icons-material/PersonOutlined';
import { useMutation } from '@tanstack/react-query';
import { capitalise } from '../../../../../common/terms';
import { putJson } from '../../../api/data-provider';
import type { Contact } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { useReportSuccess } from '../../../records/commands/writes';
import { resourceOf } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { toast } from '../../../ui/toasts/toast';
import { type ContactKind, failureToast } from './kind';

export function ContactStatusBadge({ contact }: { contact: Contact }) {
  if (contact.erased) return <Badge tone="grey">Erased</Badge>;

  const status = contact.system_status;
  return <Badge tone={status === 'active' ? 'green' : 'grey'}>{capitalise(status)}</Badge>;
}

/**
 * Toggles between active and inactive. Only the status is sent, so a colleague's edit cannot be
 * overwritten.
 */
export function ContactStatusButton({ kind, contact }: { kind: ContactKind; contact: Contact }) {
  const reportSuccess = useReportSuccess();
  const next = contact.system_status === 'active' ? 'inactive' : 'active';
  const change = useMutation({
    mutationFn: () => putJson<Contact>(`${kind.resource}/${contact.id}`, { system_status: next }),
    onSuccess: (saved) =>
      reportSuccess(`${resourceOf(kind.resource).singular} updated successfully!`, saved),
    onError: (error) => toast.error(failureToast(kind, 'update')(messageOf(error))),
  });
  if (contact.erased) return null;

  return (
    <ActionButton
      action="edit"
      resource={kind.resource}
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
