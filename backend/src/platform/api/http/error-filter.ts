import {
  Catch,
  HttpException,
  Logger,
  type ArgumentsHost,
  type ExceptionFilter,
} from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import type { Response } from 'express';
import { explainDatabaseFailure } from '../../storage/database/failures.js';
import { RequestError, TooManyAttempts, type FieldErrors } from '../../errors.js';
import { Disks } from '../../storage/disks.js';

export class ErrorBody {
  @ApiProperty()
  message!: string;

  @ApiPropertyOptional({
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'A message for each field at fault, by its path',
  })
  errors?: FieldErrors;
}

function errorResponse(error: unknown): ErrorBody & { status: number } {
  if (error instanceof RequestError) {
    return { status: error.status, message: error.message, errors: error.errors };
  }
  if (error instanceof HttpException) return { status: error.getStatus(), message: error.message };
  return { status: 500, message: 'An unexpected error occurred' };
}

/** Sends every error as an `ErrorBody`. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  private readonly logger = new Logger(ErrorFilter.name);

  constructor(private readonly disks: Disks) {}

  async catch(thrown: unknown, host: ArgumentsHost): Promise<void> {
    const response = host.switchToHttp().getResponse<Response>();
    const error = await this.disks.explain(explainDatabaseFailure(thrown));
    const { status, ...body } = errorResponse(error);
    if (status >= 500) this.logger.error(error);

    if (response.headersSent) {
      response.destroy();
      return;
    }
    if (error instanceof TooManyAttempts)
      response.setHeader('Retry-After', error.retryAfterSeconds);
    response.status(status).json(body);
  }
}
