import { termName } from '../../../common/terms';

export interface Choice {
  id: string;
  name: string;
}

/** Turns an option list into what selects and filters show. */
export function toChoices<Value extends string>(
  values: readonly Value[],
  nameOf: (value: Value) => string = termName,
): Choice[] {
  return values.map((id) => ({ id, name: nameOf(id) }));
}
