import { isPlainObject } from '../../records/fields/parse.js';

/**
 * All that a caller without `read` gets of a record of their own. It names what is shown, so a field
 * that is added to the view later is hidden.
 */
export interface OwnView {
  /** Properties of the view. An object shows only the parts that are named, such as `room.room_number`. */
  fields: readonly string[];
  /** The sorts and filters that they may use, besides those that are named like one of the fields. */
  listedBy?: readonly string[];
}

const ALWAYS_SHOWN = [
  'id',
  'version',
  'system_created_at',
  'system_updated_at',
  'system_deleted_at',
  'available_actions',
];

function cut(value: unknown, paths: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => cut(item, paths));
  if (!isPlainObject(value)) return value;

  const shown = Object.entries(value).flatMap(([key, inner]) => {
    const innerPaths = paths.flatMap((path) =>
      path.startsWith(`${key}.`) ? path.slice(key.length + 1) : [],
    );
    return paths.includes(key) || innerPaths.length > 0 ? [[key, cut(inner, innerPaths)]] : [];
  });
  return Object.fromEntries(shown);
}

export function cutView<View>(view: View, ownView?: OwnView): View {
  return cut(view, [...ALWAYS_SHOWN, ...(ownView?.fields ?? [])]) as View;
}

/** Leaves out the sorts or filters that would give a hidden value away. */
export function cutOptions<Option>(options: Record<string, Option>, ownView?: OwnView) {
  const allowed = [...ALWAYS_SHOWN, ...(ownView?.fields ?? []), ...(ownView?.listedBy ?? [])];
  return Object.fromEntries(Object.entries(options).filter(([name]) => allowed.includes(name)));
}
