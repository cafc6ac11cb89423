import type { Type } from '@nestjs/common';
import { NIL } from 'uuid';
import { dayInSingapore } from '../../../../../common/calendar.js';
import {
  InvalidInput,
  parseInput,
  warningsOfFarDates,
  type FieldErrors,
} from '../../../platform/index.js';
import type { Column } from '../columns/column.js';
import type { Entry } from './entry.js';
import { withUnitsSplit } from './units.js';
import { describe, isSame, type Values } from './values.js';

/** Stands in for a record that was not found, so that the row's other cells are still checked. */
export const NOT_FOUND = NIL;

const lastPart = (path: string) => path.slice(path.lastIndexOf('.') + 1);

/** Collects all that is wrong with one row: for each column, the first thing found. */
export class RowCheck {
  readonly row: number;
  readonly values: Values;
  readonly faults: Record<string, string>;
  readonly warnings = new Set<string>();

  constructor(
    private readonly entry: Entry,
    private readonly columns: ReadonlyMap<string, Column>,
  ) {
    this.row = entry.row;
    this.values = entry.values;
    this.faults = { ...entry.faults };
  }

  get isSound(): boolean {
    return Object.keys(this.faults).length === 0;
  }

  /** The file has the column, and this row has nothing in it. */
  isLeftEmpty(key: string): boolean {
    return this.entry.keysInFile.has(key) && !(key in this.values) && !(key in this.entry.faults);
  }

  refuse(key: string, message: string): void {
    this.faults[key] ??= message;
  }

  /** Puts a command's errors on the columns that its fields came from. */
  refuseAll(errors: FieldErrors, keyOf = (field: string) => field): void {
    for (const [path, message] of Object.entries(errors)) {
      this.refuse(keyOf(lastPart(path)), message);
    }
  }

  /** The command as the dispatcher would make it, or nothing if its fields are refused. */
  parse<T extends object>(type: Type<T>, input: object, keyOf?: (field: string) => string) {
    try {
      const command = parseInput(type, input);
      for (const warning of warningsOfFarDates(command, dayInSingapore()))
        this.warnings.add(warning);
      return command;
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      this.refuseAll(error.errors ?? {}, keyOf);
      return undefined;
    }
  }

  /** Refuses each filled cell that differs from what `holder` has under the column's key. */
  compare(stored: Record<string, unknown>, holder: string): void {
    const held = withUnitsSplit(stored);

    for (const [key, given] of Object.entries(this.values)) {
      const column = this.columns.get(key);
      if (!column || given === undefined || !(key in held)) continue;
      if (isSame(column, given, held[key])) continue;

      const [here, there] = [describe(column, given), describe(column, held[key])];
      this.refuse(key, `${column.label} is ${here} here, but ${there} in ${holder}`);
    }
  }
}
