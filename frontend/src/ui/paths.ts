import { APP_ROOT } from '../../../common/origin';

export { APP_ROOT };

/** The URL of a signed-in page, or of one record on it. */
export function pathTo(page: string, id?: string): string {
  return id ? `${APP_ROOT}/${page}/${encodeURIComponent(id)}` : `${APP_ROOT}/${page}`;
}

export const pathToHistory = (page: string, id: string) => `${pathTo(page, id)}?tab=history`;

export const pathToFiltered = (page: string, filter: object) =>
  `${pathTo(page)}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
