import { CONDITIONS } from './inventory.js';

export const INSPECTION_KINDS = ['move_in', 'move_out'] as const;
export type InspectionKind = (typeof INSPECTION_KINDS)[number];

export const INSPECTION_NAMES: Record<InspectionKind, string> = {
  move_in: 'Move-in inspection',
  move_out: 'Move-out inspection',
};

export const INSPECTION_STATUSES = ['open', 'in_progress', 'completed', 'cancelled'] as const;

/** The best comes first. */
export const ITEM_CONDITIONS = [...CONDITIONS, 'missing'] as const;
export type ItemCondition = (typeof ITEM_CONDITIONS)[number];

/** An item in one of these conditions can have an amount and a work order. */
export const DAMAGE_CONDITIONS = ['poor', 'damaged', 'missing'] as const;

export const isDamage = (condition: string) => DAMAGE_CONDITIONS.some((one) => one === condition);

/** Tells the items of an inspection apart, and pairs a move-out's with the move-in's. */
export const itemKeyOf = ({ asset_id, name }: { asset_id?: string | null; name: string }) =>
  asset_id ?? name.trim().replace(/\s+/g, ' ').toLowerCase();

type Placed = { asset_id: string | null; area: string | null };

/** Assets come before the checklist, and a Whole Unit's are listed room by room. */
export const byListOrder = (a: Placed, b: Placed) =>
  Number(!a.asset_id) - Number(!b.asset_id) || (a.area ?? '').localeCompare(b.area ?? '');
