import { readFile, writeFile } from 'node:fs/promises';
import { dump, load } from 'js-yaml';

export const LOWER_LIMITS = ['minimum', 'minLength', 'minItems'] as const;
export const UPPER_LIMITS = ['maximum', 'maxLength', 'maxItems'] as const;

type Limit = (typeof LOWER_LIMITS | typeof UPPER_LIMITS)[number];

/** What a program can rely on in one value. Most of the keys come from JSON Schema. */
export interface Shape extends Partial<Record<Limit, number>> {
  type?: string;
  format?: string;
  pattern?: string;
  enum?: unknown[];
  default?: unknown;
  nullable?: boolean;
  required?: boolean;
  /** For a value that can be used by position, such as a view's column. */
  position?: number;
  /** The key of the value's fields in the contract's `schemas`. The name itself may change. */
  schema?: string;
  fields?: Fields;
  /** A list's entries, or a dictionary's values. */
  items?: Shape;
  anyOf?: Shape[];
}

export type Fields = Record<string, Shape>;

/** Anything that a program can use: a route, a view, an export, a command. */
export interface Offering {
  takes?: Fields;
  gives?: Fields;
}

export type Offerings = Record<string, Offering>;

export interface Contract {
  offerings: Offerings;
  schemas: Record<string, Fields>;
}

export const CONTRACT_FILE = new URL('../kept/contract.yaml', import.meta.url);

const HEADER = '# What released programs rely on. Written by `npm run release`.\n';

export async function readContract(): Promise<Contract> {
  return load(await readFile(CONTRACT_FILE, 'utf8')) as Contract;
}

/** Writes one sorted line for each field, so that a diff shows just what was added. */
export async function writeContract({ offerings, schemas }: Contract): Promise<void> {
  const text = (value: object, flowLevel: number) =>
    dump(JSON.parse(JSON.stringify(value)), { flowLevel, lineWidth: -1, sortKeys: true });

  await writeFile(CONTRACT_FILE, HEADER + text({ offerings }, 4) + text({ schemas }, 3));
}
