import { isPlainObject } from './fields/parse.js';

/**
 * Copies a JSON value, changing each string at any depth. `change` also gets the string's key, which
 * for an array's items is the array's key, and the object that has this key.
 */
export function mapStrings(
  root: unknown,
  change: (text: string, key: string, parent: Record<string, unknown>) => string,
): unknown {
  function visit(value: unknown, key: string, parent: Record<string, unknown>): unknown {
    if (typeof value === 'string') return change(value, key, parent);
    if (Array.isArray(value)) return value.map((item) => visit(item, key, parent));
    if (!isPlainObject(value)) return value;

    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([name, inner]) => [name, visit(inner, name, value)]));
  }
  return visit(root, '', {});
}
