import { isDeepStrictEqual } from 'node:util';
import { LOWER_LIMITS, UPPER_LIMITS, type Contract, type Fields, type Shape } from './contract.js';

/** A request may only become more permissive, and a response only more specific. */
type Side = 'takes' | 'gives';

const hasFields = (shape: Shape) => shape.schema !== undefined || shape.fields !== undefined;

function* breaksEitherSide(old: Shape, now: Shape) {
  if (old.position !== now.position) yield `has moved from ${old.position} to ${now.position}`;

  // This applies to responses too, since a program may wait for the old name of a renamed option.
  for (const option of old.enum ?? []) {
    if (now.enum && !now.enum.includes(option)) yield `has lost the option ${String(option)}`;
  }
}

function* breaksRequests(old: Shape, now: Shape) {
  const isWiderType = !now.type || (old.type === 'integer' && now.type === 'number');
  if (old.type !== now.type && !isWiderType) yield `was ${old.type} and is ${now.type}`;
  if (now.required && !old.required) yield 'has become required';
  if (old.nullable && !now.nullable) yield 'no longer takes null';
  if (now.enum && !old.enum) yield 'now takes only some options';

  // Nothing can tell in general whether one pattern allows all that another does.
  for (const rule of ['format', 'pattern'] as const) {
    if (now[rule] && now[rule] !== old[rule]) yield `has a new ${rule}`;
  }
  if (old.default !== undefined && !isDeepStrictEqual(old.default, now.default)) {
    yield 'has another default';
  }
  for (const limit of LOWER_LIMITS) {
    if ((now[limit] ?? -Infinity) > (old[limit] ?? -Infinity)) yield `has a tighter ${limit}`;
  }
  for (const limit of UPPER_LIMITS) {
    if ((now[limit] ?? Infinity) < (old[limit] ?? Infinity)) yield `has a tighter ${limit}`;
  }
}

function* breaksResponses(old: Shape, now: Shape) {
  const isNarrowerType = !old.type || (old.type === 'number' && now.type === 'integer');
  if (old.type !== now.type && !isNarrowerType) yield `was ${old.type} and is ${now.type}`;
  if (old.required && !now.required) yield 'may now be absent';
  if (now.nullable && !old.nullable) yield 'may now be null';
  if (old.enum && !now.enum) yield 'is no longer one of some options';
  if (old.format && now.format !== old.format) yield `is no longer a ${old.format}`;
}

class Comparison {
  /** The pairs of schemas that are being compared, since a schema may contain itself. */
  private readonly open = new Set<string>();

  constructor(
    private readonly released: Contract,
    private readonly current: Contract,
    private readonly side: Side,
  ) {}

  ofFields(prefix: string, old: Fields = {}, now: Fields = {}): string[] {
    const changed = Object.entries(old).flatMap(([name, shape]) => {
      const successor = now[name];
      return successor
        ? this.ofShapes(prefix + name, shape, successor)
        : `${prefix}${name} is gone`;
    });
    const newlyRequired = Object.entries(now)
      .filter(([name, { required }]) => this.side === 'takes' && required && !old[name])
      .map(([name]) => `${prefix}${name} is new and required`);

    return [...changed, ...newlyRequired];
  }

  private ofShapes(location: string, old: Shape, now: Shape): string[] {
    if (old.anyOf || now.anyOf) return this.ofAlternatives(location, old, now);

    const ofSide = this.side === 'takes' ? breaksRequests : breaksResponses;
    return [
      ...[...ofSide(old, now), ...breaksEitherSide(old, now)].map(
        (message) => `${location} ${message}`,
      ),
      ...(old.items || now.items
        ? this.ofShapes(`${location}[]`, old.items ?? {}, now.items ?? {})
        : []),
      ...(hasFields(old) || hasFields(now) ? this.ofObjects(location, old, now) : []),
    ];
  }

  private ofObjects(location: string, old: Shape, now: Shape): string[] {
    const pair = old.schema && `${old.schema} ${now.schema}`;
    if (pair && this.open.has(pair)) return [];

    if (pair) this.open.add(pair);
    const changes = this.ofFields(
      `${old.schema ?? location}.`,
      old.schema ? this.released.schemas[old.schema] : old.fields,
      now.schema ? this.current.schemas[now.schema] : now.fields,
    );
    if (pair) this.open.delete(pair);
    return changes;
  }

  /** Every released alternative must remain, and a response may gain no new alternative. */
  private ofAlternatives(location: string, old: Shape, now: Shape): string[] {
    const formsOf = ({ anyOf = [{}], ...shared }: Shape) =>
      anyOf.map((form) => ({ ...shared, ...form }));
    const table = formsOf(old).map((oldForm) =>
      formsOf(now).map((form) => this.ofShapes(location, oldForm, form)),
    );

    const ofClosest = table.flatMap((row) => row.toSorted((a, b) => a.length - b.length)[0] ?? []);
    if (ofClosest.length > 0 || this.side === 'takes') return ofClosest;

    const areAllKnown = formsOf(now).every((_, index) => table.some((row) => !row[index]?.length));
    return areAllKnown ? [] : [`${location} may now take another form`];
  }
}

/** A sentence for each way in which a program that was written for `released` could now fail. */
export function breakingChanges(released: Contract, current: Contract): string[] {
  const changes = Object.entries(released.offerings).flatMap(([name, old]) => {
    const now = current.offerings[name];
    if (!now) return `${name} is gone`;

    return (['takes', 'gives'] as const).flatMap((side) =>
      new Comparison(released, current, side).ofFields(`${name}: `, old[side], now[side]),
    );
  });
  // Many routes share a schema.
  return [...new Set(changes)];
}
