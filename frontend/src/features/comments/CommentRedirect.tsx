import { Navigate, useParams } from 'react-router';
import type { CommentView } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { hasStatus } from '../../api/request';
import { NotFoundPage } from '../../public/NotFoundPage';
import { LoadFailure } from '../../records/LoadFailure';
import { Spinner } from '../../ui/theme/Spinner';
import { pathToSubject } from './subject-path';

/** A comment has no page of its own, so its URL opens the record that it is on. */
export default function CommentRedirect() {
  const { id = '' } = useParams();
  const { data, error, refetch } = useJson<CommentView>(`comments/${encodeURIComponent(id)}`);

  if (hasStatus(error, 400, 404)) return <NotFoundPage embedded />;
  if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <Spinner />;
  return <Navigate to={pathToSubject(data.subject)} state={data.id} replace />;
}
