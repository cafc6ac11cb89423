import { type ReactNode, useEffect, useState } from 'react';
import type { SigningPage } from '../api/generated/types';
import { ErrorMessage } from '../portal/shared/Form';
import { post } from './api';

const MODES = { fit: 'Whole Page', zoom: 'Zoom In', text: 'Text Only' };
type Mode = keyof typeof MODES;

/** Loads the pages one after another, so that the first shows at once and a retry loses none. */
function usePages(token: string, count: number) {
  const [pages, setPages] = useState<SigningPage[]>([]);
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    if (pages.length === count || error) return;

    let isLatest = true;
    post<SigningPage>('page', { token, page: pages.length + 1 }).then(
      (page) => isLatest && setPages([...pages, page]),
      (failure: unknown) => isLatest && setError(failure),
    );
    return () => void (isLatest = false);
  }, [token, count, pages, error]);

  return { pages, error, retry: () => setError(undefined) };
}

function Sheet({ page, label, mode }: { page: SigningPage; label: string; mode: Mode }) {
  const { image, width, height, text } = page;
  const showsText = mode === 'text' && text.trim() !== '';

  return (
    <figure>
      {!showsText && (
        // An enlarged page scrolls sideways, which a keyboard can do only with the focus on it.
        <div className={`sheet sheet-${mode}`} tabIndex={mode === 'zoom' ? 0 : undefined}>
          <img src={image} width={width} height={height} alt={label} loading="lazy" />
        </div>
      )}
      <p className={showsText ? 'card page-text' : 'unseen'}>{text}</p>
      <figcaption>{label}</figcaption>
    </figure>
  );
}

interface DocumentPagesProps {
  token: string;
  count: number;
  /** Follows the last page. Until then each page that arrived would move it from under a finger. */
  children: ReactNode;
}

export function DocumentPages({ token, count, children }: DocumentPagesProps) {
  const { pages, error, retry } = usePages(token, count);
  const [mode, setMode] = useState<Mode>('fit');

  return (
    <>
      {' '}
      <section className="stack sheets" aria-label="The document">
        <div className="segments" role="group" aria-label="View">
          {(Object.keys(MODES) as Mode[]).map((one) => (
            <button key={one} aria-pressed={one === mode} onClick={() => setMode(one)}>
              {MODES[one]}
            </button>
          ))}
        </div>
        {mode === 'text' && (
          <p className="note">Pictures, handwriting and what was typed into a form are left out.</p>
        )}
        {pages.map((page, index) => (
          <Sheet key={index} page={page} label={`Page ${index + 1} of ${count}`} mode={mode} />
        ))}
        {error ? (
          <>
            <ErrorMessage error={error} />
            <button className="button button-quiet" onClick={retry}>
              Load the Rest
            </button>
          </>
        ) : (
          pages.length < count && (
            <p className="card empty" role="status">
              Loading page {pages.length + 1} of {count}…
            </p>
          )
        )}
      </section>
      {(pages.length === count || Boolean(error)) && children}
    </>
  );
}
