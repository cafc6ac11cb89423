import type { Role } from './options.js';

/**
 * What a route, a command or a button needs of the signed-in user. Without `unmask`, ID and account
 * numbers are masked, and no search finds them.
 */
export type Permission = 'read' | 'unmask' | 'write' | 'administer';

const GRANTED: Record<Role, readonly Permission[]> = {
  admin: ['read', 'unmask', 'write', 'administer'],
  staff: ['read', 'unmask', 'write'],
  viewer: ['read'],
};

export function roleAllows(role: Role, permission: Permission): boolean {
  return GRANTED[role].includes(permission);
}
