import { Alert } from '@mui/material';
import { type FieldValues, get, useWatch } from 'react-hook-form';

/** A reason for a refusal that has no input to stand under. */
export interface Problem {
  text: string;
  /** The part of the form that it is about, such as `landlords`, and what that held. */
  about?: { field: string; refused: string };
}

export function snapshotOf(values: FieldValues, field: string): string {
  return JSON.stringify(get(values, field) ?? null);
}

/** Each goes once the part that it is about has been changed, as the error of an input does. */
export function Problems({ problems }: { problems: Problem[] }) {
  const values = useWatch();
  const standing = problems.filter(
    ({ about }) => !about || snapshotOf(values, about.field) === about.refused,
  );
  const texts = [...new Set(standing.map(({ text }) => text))];
  if (texts.length === 0) return null;

  return (
    <Alert severity="error" sx={{ flexShrink: 0, px: 3, borderRadius: 0 }}>
      {texts.map((text) => (
        <div key={text}>{text}</div>
      ))}
    </Alert>
  );
}
