import { createContext, type ReactNode, useContext } from 'react';
import { useNavigate } from 'react-router';

type ReplacePage = (to: string) => Promise<void>;

const ReplacePageContext = createContext<ReplacePage | null>(null);

/** Sits outside react-admin, whose nested routes get a `navigate` that cannot be awaited. */
export function ReplacePageProvider({ children }: { children: ReactNode }) {
  const navigate = useNavigate();
  const replacePage: ReplacePage = async (to) => navigate(to, { replace: true, flushSync: true });

  return <ReplacePageContext value={replacePage}>{children}</ReplacePageContext>;
}

/** Replaces the current page with another, and resolves once it has gone. */
export function useReplacePage(): ReplacePage {
  const replacePage = useContext(ReplacePageContext);
  if (!replacePage) throw new Error('useReplacePage needs a ReplacePageProvider');
  return replacePage;
}
