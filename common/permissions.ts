import { ROLES, type Role } from './options.js';

/** What a route, a command or a button needs of the signed-in user. */
export type Permission =
  /** One's own account. Without `read`, also the records that are assigned to one, and no others. */
  | 'signed_in'
  /** Starting and completing work orders and tasks. */
  | 'work'
  | 'read'
  /** Bank details, bank lines and financial reports. */
  | 'read_finances'
  /** Without it, ID and account numbers are masked, and no search finds them. */
  | 'unmask'
  | 'write'
  /** Any change to the books. */
  | 'post'
  | 'administer';

const STAFF = ['signed_in', 'work', 'read', 'read_finances', 'unmask', 'write', 'post'] as const;

const GRANTED: Record<Role, readonly Permission[]> = {
  admin: [...STAFF, 'administer'],
  staff: STAFF,
  viewer: ['signed_in', 'read', 'read_finances'],
  operations: ['signed_in', 'work', 'read', 'unmask', 'write'],
  field: ['signed_in', 'work'],
};

export function roleAllows(role: Role, permission: Permission): boolean {
  return GRANTED[role].includes(permission);
}

/** Ends a sentence such as "Ask …". */
export function whoMay(permission: Permission): string {
  const able = ROLES.filter((role) => roleAllows(role, permission) && roleAllows(role, 'write'));
  return `a colleague with the role ${able.join(' or ')}`;
}
