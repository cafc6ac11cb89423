import { Navigate, useParams } from 'react-router';
import type { SearchGroup } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { NotFoundPage } from '../../public/NotFoundPage';
import { LoadFailure } from '../../records/LoadFailure';
import { pathToRecord } from '../../records/registry/registry';
import { Spinner } from '../../ui/theme/Spinner';

/**
 * Opens any record by its display id. It searches, because an id does not say which type a contact
 * is.
 */
export default function RecordRedirect() {
  const { displayId = '' } = useParams();
  const { data, error, refetch } = useJson<SearchGroup[]>(
    `search?q=${encodeURIComponent(displayId)}`,
  );
  if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <Spinner />;

  const best = data[0]?.results[0];
  if (best?.display_id !== displayId.toUpperCase()) return <NotFoundPage embedded />;
  return <Navigate to={pathToRecord(best)} replace />;
}
