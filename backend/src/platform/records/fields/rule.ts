import { ValidateBy } from 'class-validator';

let ruleCount = 0;

/** A class-validator rule from a plain test. */
export function Rule(test: (value: unknown) => boolean, message: string): PropertyDecorator {
  ruleCount += 1;
  return ValidateBy({ name: `rule${ruleCount}`, validator: { validate: test } }, { message });
}
