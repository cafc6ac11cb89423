import type { Type } from '@nestjs/common';
import { NIL } from 'uuid';
import { dayInSingapore } from '#common/calendar';
import { InvalidInput, RequestError, type FieldErrors } from '#platform/errors';
import { farDateWarnings, parseInput } from '#platform/records';
import type { Column } from '../columns/column.js';
import type { Entry } from './entry.js';
import { withUnitsSplit } from './units.js';
import { describe, isSame, type Values } from './values.js';

/** Stands in for a missing record's id, so that the row's other cells are still checked. */
export const PLACEHOLDER_ID = NIL;

const lastPart = (path: string) => path.slice(path.lastIndexOf('.') + 1);

/** Collects a row's errors, keeping the first for each column. */
export class RowCheck {
  readonly row: number;
  readonly values: Values;
  readonly partners: Entry['partners'];
  readonly errors: Record<string, string>;
  readonly warnings = new Set<string>();

  constructor(
    readonly entry: Entry,
    private readonly columns: ReadonlyMap<string, Column>,
  ) {
    this.row = entry.row;
    this.values = entry.values;
    this.partners = entry.partners;
    this.errors = { ...entry.errors };
  }

  get isValid(): boolean {
    return Object.keys(this.errors).length === 0;
  }

  /** The values for a new record. */
  get input(): Values {
    return { ...this.entry.defaults, ...this.values };
  }

  /** Runs a step whose refusal becomes the row's error. */
  async attempt<Result>(step: (check: RowCheck) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await step(this);
    } catch (error) {
      if (!(error instanceof RequestError) || error.status >= 500) throw error;
      this.addErrors(error.errors ?? { '': error.message });
      return undefined;
    }
  }

  /** The file has the column, and this row has nothing in it. */
  isLeftEmpty(key: string): boolean {
    return this.entry.keysInFile.has(key) && !(key in this.values) && !(key in this.entry.errors);
  }

  addError(key: string, message: string): void {
    this.errors[key] ??= message;
  }

  /** Puts a command's errors on the columns that its fields came from. */
  addErrors(errors: FieldErrors, keyOf = (field: string) => field): void {
    for (const [path, message] of Object.entries(errors)) {
      this.addError(keyOf(lastPart(path)), message);
    }
  }

  /** Parses a command as the dispatcher does. An invalid one adds errors and gives undefined. */
  parse<T extends object>(type: Type<T>, input: object, keyOf?: (field: string) => string) {
    try {
      const command = parseInput(type, input);
      for (const warning of farDateWarnings(command, dayInSingapore())) this.warnings.add(warning);
      return command;
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      this.addErrors(error.errors ?? {}, keyOf);
      return undefined;
    }
  }

  /** Adds an error for each filled cell that differs from the stored value under the same key. */
  compare(stored: Record<string, unknown>, recordName: string): void {
    const existing = withUnitsSplit(stored);

    for (const [key, given] of Object.entries(this.values)) {
      const column = this.columns.get(key);
      if (!column || given === undefined || !(key in existing)) continue;
      if (isSame(column, given, existing[key])) continue;

      const [here, there] = [describe(column, given), describe(column, existing[key])];
      this.addError(key, `${column.label} is ${here} here, but ${there} in ${recordName}`);
    }
  }
}
