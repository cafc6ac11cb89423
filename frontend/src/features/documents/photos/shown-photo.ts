import { useRef } from 'react';
import { type Location, useLocation, useNavigate } from 'react-router';

/**
 * The id of the photo in the viewer, and a function that shows another, or none. It is kept in the
 * browser's history, so that a phone's Back closes the viewer and stays on the page.
 */
export function useShownPhoto() {
  const location = useLocation();
  const navigate = useNavigate();
  const left = useRef<Location>(undefined);
  const shownId = (location.state as { photoId?: string } | null)?.photoId;

  function show(photoId?: string) {
    // History moves a moment later, so a double tap would open twice, or go back off the page.
    if (left.current === location) return;
    if (!photoId || !shownId) left.current = location;

    const { pathname, search } = location;
    if (!photoId) void navigate(-1);
    else void navigate({ pathname, search }, { state: { photoId }, replace: Boolean(shownId) });
  }
  return [shownId, show] as const;
}
