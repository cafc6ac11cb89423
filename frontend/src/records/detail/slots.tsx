import type { ReactNode } from 'react';
import type { RecordOf, ResourceName } from '../../api/metadata';
import type { RecordProps, Slot, SlotCard } from '../registry/definitions';
import { allCardSources, hasPermission } from '../registry/registry';

/** The cards that other features add to one record's page, by slot and in order. */
export type SlotContent = Partial<Record<Slot, ReactNode[]>>;

/** Loads the code of every card for a resource's page, and returns what renders the cards. */
export async function loadSlots<Name extends ResourceName>(resource: Name) {
  const declared = allCardSources().flatMap(({ cards, cardsOnEveryRecord = [] }) => {
    const forResource: SlotCard<RecordProps<Name>>[] = cards?.[resource] ?? [];
    return [...forResource, ...cardsOnEveryRecord];
  });
  const cards = await Promise.all(
    declared
      .filter(({ permission = 'read' }) => hasPermission(permission))
      .sort((one, other) => one.position - other.position)
      .map(async ({ slot, load }) => ({ slot, Card: (await load()).default })),
  );

  return (record: RecordOf<Name>) => {
    const content: SlotContent = {};
    for (const [index, { slot, Card }] of cards.entries()) {
      (content[slot] ??= []).push(<Card key={index} resource={resource} record={record} />);
    }
    return content;
  };
}
