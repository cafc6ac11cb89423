import { applyDecorators, type Type } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiHeader } from '@nestjs/swagger';

/** Documents a route whose body is a multipart form. */
export function AcceptsFile(form: Type<object>): MethodDecorator {
  return applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({ type: form }),
    ApiHeader({
      name: 'Idempotency-Key',
      required: false,
      description: 'The same key, fields and file return the first result and write nothing',
    }),
  );
}
