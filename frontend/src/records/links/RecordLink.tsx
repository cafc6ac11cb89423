import type { ReactNode } from 'react';
import { Fact, type FactProps } from '../../ui/cards/Facts';
import { PageLink } from '../../ui/links';
import { pathTo } from '../../ui/paths';

interface RecordLinkProps {
  page: string;
  id: string;
  children: ReactNode;
}

export function RecordLink({ page, id, children }: RecordLinkProps) {
  return <PageLink to={pathTo(page, id)}>{children}</PageLink>;
}

/** A fact whose value links to a record. */
export function LinkFact({ page, id, value, ...fact }: FactProps & { page: string; id: string }) {
  return <Fact {...fact} value={<PageLink to={pathTo(page, id)}>{value}</PageLink>} />;
}
