/** Converts PostgreSQL's text for a `timestamptz` to ISO 8601. */
export const isoInstant = (text: string): string => new Date(text).toISOString();
