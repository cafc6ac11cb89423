import type { PortalAccount, PortalHome } from '../../api/generated/types';

export const accountsOf = (home: PortalHome): PortalAccount[] => [home, ...home.other_accounts];

export const placeOf = ({ property, room }: PortalAccount) => `${property} · ${room}`;

export const runningAccountsOf = (home: PortalHome) =>
  accountsOf(home).filter(({ is_former }) => !is_former);
