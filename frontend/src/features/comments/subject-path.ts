import { useLocation } from 'react-router';
import type { RecordLink } from '../../api/generated/types';
import { isResource, pathToRecord, resourceOf } from '../../records/registry/registry';
import { pathTo } from '../../ui/paths';

export const hasOwnPage = ({ resource }: { resource: string }) =>
  isResource(resource) && resourceOf(resource).detail !== null;

/** The comment whose URL led to this page, if any did. */
export function useLinkedCommentId() {
  const state: unknown = useLocation().state;
  return typeof state === 'string' ? state : undefined;
}

/** The page that shows a record's comments and documents. `pathToRecord` may lead to its parent. */
export function pathToSubject(subject: RecordLink): string {
  const { resource, id } = subject;
  return hasOwnPage(subject) ? pathTo(resource, id) : pathToRecord({ ...subject, parent_id: null });
}
