import { useGetOne } from 'react-admin';
import { Navigate, useParams } from 'react-router';
import { isAgreement } from '../../../../common/documents';
import type { DocumentView } from '../../api/generated/types';
import { pathTo } from '../../ui/paths';
import { Spinner } from '../../ui/theme/Spinner';
import { hasOwnPage, useLinkedCommentId } from '../comments/subject-path';

/** A document has no page. An agreement opens over the Agreements list, and any other over its record. */
export default function DocumentRedirect() {
  const { id = '' } = useParams();
  const commentId = useLinkedCommentId();
  const { data, isLoading } = useGetOne<DocumentView>('documents', { id }, { enabled: id !== '' });
  if (isLoading) return <Spinner />;

  const link = data && !isAgreement(data.document_type) && data.links.find(hasOwnPage);
  const pathname = link ? pathTo(link.resource, link.entity_id) : pathTo('agreements');
  return <Navigate to={{ pathname, hash: encodeURIComponent(id) }} state={commentId} replace />;
}
