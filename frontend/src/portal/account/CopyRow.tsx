import { useEffect, useRef, useState } from 'react';

const OUTCOME_MS = 3000;

/** Pages served over plain HTTP have no clipboard API, and Safari copies only when something is selected. */
function copy(text: string, shownIn: Node): boolean {
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(shownIn);
  document.addEventListener('copy', write);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', write);

  // If that failed, the text stays selected for copying by hand.
  if (isCopied) getSelection()?.removeAllRanges();
  return isCopied;
}

interface CopyRowProps {
  label: string;
  text: string;
  shown?: string;
}

export function CopyRow({ label, text, shown = text }: CopyRowProps) {
  const value = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState('');

  useEffect(() => {
    const timer = setTimeout(() => setOutcome(''), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <li>
      <div>
        <small>{label}</small>
        <strong ref={value}>{shown}</strong>
      </div>
      <small role="status">{outcome}</small>
      <button
        className="text-button"
        aria-label={`Copy ${label}`}
        onClick={() =>
          setOutcome(value.current && copy(text, value.current) ? 'Copied' : 'Not copied')
        }
      >
        Copy
      </button>
    </li>
  );
}
