import { roleAllows } from '../../../../../common/permissions';
import type { Assignee } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { readSession } from '../../../api/session/stored-session';
import type { Choice } from '../../../ui/choices';

/** The permission that the work takes: `write` for a ticket, and `work` for the rest. */
export type Needs = 'work' | 'write';

/** Those who could be given the work, with the signed-in user first, as `me`. */
export function useAssignees(needs: Needs, me = 'Me'): Choice[] {
  const { data = [] } = useJson<Assignee[]>('colleagues');
  const myId = readSession()?.user.id;
  const able = data.filter(({ role }) => roleAllows(role, needs));
  return [
    ...able.filter(({ id }) => id === myId).map(({ id }) => ({ id, name: me })),
    ...able.filter(({ id }) => id !== myId).map(({ id, name }) => ({ id, name })),
  ];
}
