import { storedFieldsOf } from '../records/fields/field.js';
import type { RecordType } from '../records/record-type.js';
import { pascalCase } from './names.js';

type Sealing = Pick<RecordType, 'events' | 'evolve' | 'row' | 'personal' | 'erasure'>;

/** Gives a plain record a key of its own. `blank` has the sealed fields, as an erasure leaves them. */
export function sealingOf(plain: RecordType, blank: object): Sealing {
  const erased = `${pascalCase(plain.name)}Erased` as const;
  const clear = [...storedFieldsOf(plain.fields).keys()].filter((name) => !(name in blank));

  return {
    events: { ...plain.events, [erased]: [] },
    // Once the key is gone, earlier events arrive without their sealed fields.
    evolve: (state, event) =>
      event.type === erased
        ? { ...state, ...blank, erased: true }
        : { ...blank, ...plain.evolve(state, event) },
    row: (state) => ({ ...plain.row(state), erased: 'erased' in state }),
    personal: { clear: ['number', ...clear], owner: ({ id }) => id },
    erasure: { events: [erased] },
  };
}
