import { lazy, Suspense } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { CloseDialogContext } from '../../ui/dialogs/DialogHost';
import { useLinkedCommentId } from '../comments/subject-path';

const DocumentPreview = lazy(() => import('./DocumentPreview'));

/** Previews the document whose id is the URL's hash. */
export function PreviewFromUrl() {
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  const firstTab = useLinkedCommentId() ? 'comments' : 'file';

  return (
    <Suspense>
      <CloseDialogContext value={() => void navigate({ search }, { replace: true })}>
        {hash && <DocumentPreview id={hash.slice(1)} firstTab={firstTab} />}
      </CloseDialogContext>
    </Suspense>
  );
}
