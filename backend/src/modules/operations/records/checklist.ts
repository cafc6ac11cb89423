import { InvalidInput } from '#platform/errors';

interface WithChecklist {
  checklist?: { title: string; done?: boolean }[] | null;
}

/** The history shows a work order's or a service's checklist as one value. */
export const checklistHistory = {
  label: 'Checklist',
  text: ({ checklist }: WithChecklist) =>
    checklist?.map(({ title, done }) => (done ? `${title} (done)` : title)).join(', ') || null,
  input: ({ checklist }: WithChecklist) => checklist ?? null,
};

/** An item is ticked by its title, so no two can share one. */
export function checkNoItemRepeats({ checklist }: WithChecklist): void {
  const titles = checklist?.map(({ title }) => title) ?? [];
  const repeated = titles.findIndex((title, index) => titles.indexOf(title) < index);
  if (repeated >= 0) {
    throw new InvalidInput({ [`checklist.${repeated}.title`]: 'The checklist has this already' });
  }
}
