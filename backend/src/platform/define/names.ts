import { capitalise } from '#common/terms';

export type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** `property-lease` becomes `PropertyLease`. */
export const pascalCase = (name: string) => name.split('-').map(capitalise).join('');

/** `changeRoom` becomes `change-room`. */
export const kebabCase = (name: string) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Names a generated class. Events store a command's name, and OpenAPI shows the others. */
export function named<Class extends object>(name: string, type: Class): Class {
  return Object.defineProperty(type, 'name', { value: name });
}
