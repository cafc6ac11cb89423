import { ApiProperty } from '@nestjs/swagger';

/* Decorators for the properties of views whose OpenAPI schema does not follow from their type. */

export const DayProperty = (description?: string) =>
  ApiProperty({ type: String, format: 'date', description });

export const MonthProperty = (description?: string) =>
  ApiProperty({ type: String, example: '2026-03', description });

export const OptionalDay = (description?: string) =>
  ApiProperty({ type: String, format: 'date', nullable: true, description });

export const OptionalId = (description?: string) =>
  ApiProperty({ type: String, format: 'uuid', nullable: true, description });

export const OptionalText = (description?: string) =>
  ApiProperty({ type: String, nullable: true, description });
