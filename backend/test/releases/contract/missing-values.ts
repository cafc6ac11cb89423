import type { Contract, Shape } from './contract.js';

/** The paths in an answer that are null or absent, though the contract promises a value. */
export function missingValues(
  contract: Contract,
  shape: Shape,
  value: unknown,
  path: string,
): string[] {
  if (value === undefined) return shape.required ? [path] : [];
  if (value === null) return shape.nullable ? [] : [path];

  const { items, schema } = shape;
  if (items) {
    return Object.values(value).flatMap((item) => missingValues(contract, items, item, path));
  }
  const fields = schema ? contract.schemas[schema] : shape.fields;
  return Object.entries(fields ?? {}).flatMap(([name, field]) =>
    missingValues(contract, field, value[name], `${path}.${name}`),
  );
}
