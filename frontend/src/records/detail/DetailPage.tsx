import { createContext, type ReactNode, use } from 'react';
import { DetailColumns } from '../../ui/cards/DetailColumns';
import { PageHeader, type PageHeaderProps } from '../../ui/PageHeader';
import type { HistorySubject } from '../history/HistoryCard';
import { labelAndIconOf } from '../registry/registry';
import { RecordTabs } from './RecordTabs';
import type { SlotContent } from './slots';

export const DetailContext = createContext<{ subject: HistorySubject; slots: SlotContent } | null>(
  null,
);

interface DetailPageProps extends Omit<PageHeaderProps, 'parent'> {
  /** Shown between the header and the tabs. */
  notice?: ReactNode;
  /** The leading cards of the wide column. */
  children: ReactNode;
  /** The page's own cards that come after those of the `main` slot. */
  trailing?: ReactNode;
  /** The cards of the narrow column. */
  aside?: ReactNode;
}

/** The layout of a record's page: its header, its cards with those of the slots, and its history. */
export function DetailPage({ notice, children, trailing, aside, ...header }: DetailPageProps) {
  const context = use(DetailContext);
  if (!context) throw new Error("DetailPage is only for a resource's `detail` screen");
  const { subject, slots } = context;
  const parent = { label: labelAndIconOf(subject.resource).label, page: subject.resource };

  return (
    <>
      <PageHeader {...header} parent={parent} />
      {notice}
      {slots.header}
      <RecordTabs subject={subject}>
        <DetailColumns
          end={slots.end}
          aside={
            (aside ?? slots.aside) && (
              <>
                {aside}
                {slots.aside}
              </>
            )
          }
        >
          {children}
          {slots.main}
          {trailing}
        </DetailColumns>
      </RecordTabs>
    </>
  );
}
