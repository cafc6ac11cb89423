import { SetupError } from '../errors.js';
import type { ChildTable, RecordType } from './record-type.js';

/** All the kinds of record that the product has. */
export class RecordTypes {
  private readonly byName: Map<string, RecordType>;

  constructor(readonly all: readonly RecordType[]) {
    this.byName = new Map(all.map((type) => [type.name, type]));
  }

  /** One for each table, which several types may share. */
  get parts(): ChildTable[] {
    const parts = this.all.flatMap((type) => type.parts ?? []);
    return [...new Map(parts.map((part) => [part.table, part])).values()];
  }

  named(name: string): RecordType {
    const type = this.byName.get(name);
    if (!type) {
      throw new SetupError(
        `The log has "${name}" records, which only a newer Roomledger can read.`,
      );
    }
    return type;
  }

  childrenOf(parent: RecordType): RecordType[] {
    return this.all.filter((type) => type.parent?.type === parent);
  }
}
