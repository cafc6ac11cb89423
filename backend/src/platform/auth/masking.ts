import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { map, type Observable } from 'rxjs';
import { roleAllows } from '../../../../common/permissions.js';
import { maskedNames } from '../fields/field.js';
import { isFreeText, mask, maskNumbersIn } from '../fields/free-text.js';
import { isPlainObject } from '../fields/parse.js';
import type { Caller } from './accounts.js';
import { requestOf } from './guards.js';

/** Labels and sentences are made of a record's text. */
const QUOTES_A_RECORD = /^(label|context|summary|subject|text|detail|message|place)$/;

/** In a history, any other field may show the label of a record that it points to. */
const HAS_PUBLIC_NUMBERS =
  /phone|email|postal_code|registration|uen|paynow|contacts|^bank_account$/;

function nameForChange(field: string): string {
  return maskedNames.has(field) || HAS_PUBLIC_NUMBERS.test(field) ? field : 'label';
}

/** Masks the fields declared `masked` and the numbers in free text, at any depth and in a history. */
function maskDeeply(value: unknown, name = ''): unknown {
  if (typeof value === 'string') {
    if (maskedNames.has(name)) return mask(value);
    return isFreeText(name) || QUOTES_A_RECORD.test(name) ? maskNumbersIn(value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => maskDeeply(item, name));
  if (!isPlainObject(value)) return value;

  const { field } = value;
  const nameOf = (key: string) =>
    typeof field === 'string' && (key === 'before' || key === 'after') ? nameForChange(field) : key;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, maskDeeply(inner, nameOf(key))]),
  );
}

/** An answer as its caller may see it. */
export function asSeenBy<Answer>(caller: Pick<Caller, 'role'> | undefined, answer: Answer): Answer {
  return caller && !roleAllows(caller.role, 'unmask') ? (maskDeeply(answer) as Answer) : answer;
}

/** Applies to every answer, so a new route cannot forget it. */
@Injectable()
export class MaskingInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const caller = requestOf(context).user as Caller | undefined;
    return next.handle().pipe(map((answer: unknown) => asSeenBy(caller, answer)));
  }
}
