import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { map, type Observable } from 'rxjs';
import { roleAllows } from '#common/permissions';
import { maskedNames } from '../records/fields/field.js';
import { isFreeText, mask, maskNumbersIn } from '../records/fields/free-text.js';
import { namesClosedTo, withoutValues } from '../records/fields/restricted.js';
import { mapStrings } from '../records/map-strings.js';
import type { Caller } from './accounts.js';
import { requestOf } from './guards.js';

/** The keys of labels and sentences, which are built from a record's text. */
const DERIVED_TEXT = /^(label|context|summary|subject|text|detail|message|place)$/;

/** The fields whose numbers are not private. */
const HAS_PUBLIC_NUMBERS =
  /phone|email|postal_code|registration|uen|paynow|contacts|^bank_account$/;

/** A change in a history is masked as its field is, or else as the label of a referenced record. */
function nameForChange(field: string): string {
  return maskedNames.has(field) || HAS_PUBLIC_NUMBERS.test(field) ? field : 'label';
}

/** Masks a field that is declared `masked`, and the numbers in free text. */
function maskText(text: string, key: string, { field }: Record<string, unknown>): string {
  const isChange = typeof field === 'string' && (key === 'before' || key === 'after');
  const name = isChange ? nameForChange(field) : key;

  if (maskedNames.has(name)) return mask(text);
  return isFreeText(name) || DERIVED_TEXT.test(name) ? maskNumbersIn(text) : text;
}

/** Empties the fields that are closed to the caller, and masks the rest unless they have `unmask`. */
export function maskFor<Answer>(caller: Pick<Caller, 'role'> | undefined, answer: Answer): Answer {
  if (!caller) return answer;

  const closed = namesClosedTo(caller.role);
  const open = closed.length > 0 ? withoutValues(closed, answer) : answer;
  return (roleAllows(caller.role, 'unmask') ? open : mapStrings(open, maskText)) as Answer;
}

/** Masks every answer, so a new route cannot forget to. */
@Injectable()
export class MaskingInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const caller = requestOf(context).user as Caller | undefined;
    return next.handle().pipe(map((answer: unknown) => maskFor(caller, answer)));
  }
}
