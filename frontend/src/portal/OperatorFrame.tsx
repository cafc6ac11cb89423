import '../public/public.css';
import './portal.css';
import { type ReactNode, useEffect } from 'react';
import type { PortalOperator } from '../api/generated/types';
import { Loaded } from './shared/Loaded';
import { OperatorContext } from './shared/operator';
import { useData } from './shared/use-data';

const setIcon = (href: string) => {
  const icon = document.querySelector('link[rel=icon]');
  icon?.removeAttribute('type');
  icon?.setAttribute('href', href);
};

/** Surrounds the pages that are in the operator's name. */
export function OperatorFrame({ children }: { children: ReactNode }) {
  const operator = useData<PortalOperator>('operator');
  const logo = operator.data?.logo_url;

  useEffect(() => {
    if (logo) setIcon(logo);
  }, [logo]);

  return (
    <div className="portal">
      <OperatorContext value={operator.data}>
        {operator.data ? (
          children
        ) : (
          <main>
            <Loaded from={operator} />
          </main>
        )}
      </OperatorContext>
    </div>
  );
}
