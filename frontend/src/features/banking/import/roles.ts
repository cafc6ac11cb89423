import type { Layout } from '../../../api/generated/types';

/** What a column can hold. If a column is also part of the description, its other role is shown. */
export const ROLES = {
  date: 'Date',
  credit: 'Money in',
  debit: 'Money out',
  amount: 'Amount, in or out',
  direction: 'Direction (DR or CR)',
  status: 'Status',
  currency: 'Currency',
  fee: 'Fee',
  balance: 'Balance',
  opening_balance: 'Opening balance',
  description: 'Description',
  ignore: 'Nothing',
} satisfies Partial<Record<keyof Layout, string>>;

export type Role = keyof typeof ROLES;

const ALL = Object.keys(ROLES) as Role[];
const MULTI_COLUMN_ROLES: Role[] = ['description', 'status', 'currency', 'fee', 'ignore'];

/** Amounts are in two columns or in one, so a choice of either kind clears the other. */
const EXCLUDES: Partial<Record<Role, Role[]>> = {
  credit: ['amount'],
  debit: ['amount'],
  amount: ['credit', 'debit'],
};

const headersOf = (layout: Layout, role: Role) => [layout[role] ?? []].flat();

export function roleOf(layout: Layout, header: string): Role {
  return ALL.find((role) => headersOf(layout, role).includes(header)) ?? 'ignore';
}

export function withRole(layout: Layout, headers: string[], header: string, chosen: Role) {
  const entries = ALL.map((role) => {
    const others = EXCLUDES[chosen]?.includes(role) ? [] : headersOf(layout, role);
    const hasRole = (one: string) => (one === header ? role === chosen : others.includes(one));
    const all = headers.filter(hasRole);
    if (MULTI_COLUMN_ROLES.includes(role)) return [role, all];
    return [role, role === chosen ? header : (all[0] ?? null)];
  });
  return { ...layout, ...Object.fromEntries(entries) } as Layout;
}
