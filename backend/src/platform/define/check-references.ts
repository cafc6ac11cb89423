import type { Type } from '@nestjs/common';
import { capitalise } from '#common/terms';
import { Conflict, InvalidInput } from '../errors.js';
import type { Targeted } from '../eventing/commands/dispatcher.js';
import type { UnitOfWork } from '../eventing/commands/unit-of-work.js';
import { fieldsOf, type ReferenceTarget } from '../records/fields/field.js';
import { isPlainObject } from '../records/fields/parse.js';
import { nounIn } from '../records/fold.js';
import { idsIn } from '../records/ids.js';

interface GivenReference extends ReferenceTarget {
  /** Such as `lines.0.supply_id`. */
  path: string;
  id: string;
}

function referencesIn(input: object, prefix = ''): GivenReference[] {
  return [...fieldsOf(input.constructor as Type<object>)].flatMap(([name, { target }]) => {
    const value: unknown = Reflect.get(input, name);
    const path = prefix + name;
    if (target && typeof value === 'string') return [{ ...target, path, id: value }];
    if (isPlainObject(value)) return referencesIn(value, `${path}.`);

    const entries = Array.isArray(value) ? value.filter(isPlainObject) : [];
    return entries.flatMap((entry, index) => referencesIn(entry, `${path}.${index}.`));
  });
}

async function check(work: UnitOfWork, { type, resource, allowsErased, path, id }: GivenReference) {
  const record = await work.find(type, id);
  if (!record || record.deleted || (resource && type.resource(record.state) !== resource)) {
    const noun = resource ? nounIn(type, resource) : type.noun.one;
    throw new InvalidInput({ [path]: `${capitalise(noun)} not found` });
  }
  if (!allowsErased && Reflect.get(record.state, 'erased')) {
    const message = `An erased ${type.noun.one} cannot be linked again`;
    throw new Conflict(message, { [path]: message });
  }
}

/** Refuses a command that points to a missing record. References that its record has may stay. */
export async function checkReferences(
  work: UnitOfWork,
  command: Partial<Targeted> & { version?: number | null },
): Promise<void> {
  const given = referencesIn(command);
  if (given.length === 0) return;

  await work.prefetch([command.id ?? [], given.map(({ id }) => id)].flat());
  const own = command.id ? await work.findAny(command.id) : undefined;
  // The decision answers 404 or 409 for these, which matters more than a wrong field.
  if (own && (own.deleted || (command.version ?? own.version) !== own.version)) return;

  const kept = (path: string, id: string) =>
    idsIn(Reflect.get(own?.state ?? {}, path.split('.')[0] ?? path)).includes(id);
  for (const reference of given) {
    if (!kept(reference.path, reference.id)) await check(work, reference);
  }
}
