import { type ReactNode, useEffect, useRef } from 'react';
import { Icon } from './Icon';
import { Link } from './navigation';
import { useOperatorName } from './operator';

interface PageProps {
  title: string;
  heading?: string;
  back?: { to: string; label: string };
  children: ReactNode;
}

/** The heading takes the focus, so that a screen reader announces each new page. */
export function Page({ title, heading = title, back, children }: PageProps) {
  const operatorName = useOperatorName();
  const headingRef = useRef<HTMLHeadingElement>(null);

  useEffect(() => headingRef.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = `${title} · ${operatorName}`;
  }, [title, operatorName]);

  return (
    <main className="stack">
      {back && (
        <Link className="text-button back" to={back.to}>
          <Icon name="back" />
          {back.label}
        </Link>
      )}
      <h1 ref={headingRef} tabIndex={-1}>
        {heading}
      </h1>
      {children}
    </main>
  );
}

export interface Status {
  label: string;
  tone: 'brand' | 'green' | 'orange' | 'red' | 'grey';
}

export function Badge({ label, tone }: Status) {
  return <span className={`badge tone-${tone}`}>{label}</span>;
}
