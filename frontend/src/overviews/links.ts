import { pathTo } from '../paths';
import { EMPTY_NOW } from '../vacancies/room-count';

export const pathToListed = (page: string, filter: Record<string, string>) =>
  `${pathTo(page)}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;

export const pathToEmptyRooms = (only: { property_id?: string } = {}) =>
  pathToListed('tenant-vacancies', { ...EMPTY_NOW, ...only });
