import { Alert } from '@mui/material';
import { createContext, type ReactNode, use } from 'react';
import { type FieldValues, get, useWatch } from 'react-hook-form';

/** A reason for a refusal. */
export interface Problem {
  text: string;
  /** The part of the form that it is about, such as `landlords`, and what that held. */
  about?: { field: string; refused: string };
  /** It stands under an input of its own. */
  isPlaced?: boolean;
}

export function snapshotOf(values: FieldValues, field: string): string {
  return JSON.stringify(get(values, field) ?? null);
}

/** Each goes once the part that it is about has been changed, as the error of an input does. */
function useStanding(problems: Problem[]): string[] {
  const values = useWatch();
  const standing = problems.filter(
    ({ about }) => !about || snapshotOf(values, about.field) === about.refused,
  );
  return [...new Set(standing.map(({ text }) => text))];
}

const ShownContext = createContext<string[]>([]);

/** Tells a form's content which reasons the form is showing, so that a preview need not repeat one. */
export function ShownProblems(props: { problems: Problem[]; children: ReactNode }) {
  return <ShownContext value={useStanding(props.problems)}>{props.children}</ShownContext>;
}

export const useShownProblems = () => use(ShownContext);

export function Problems({ problems }: { problems: Problem[] }) {
  const texts = useStanding(problems.filter(({ isPlaced }) => !isPlaced));
  if (texts.length === 0) return null;

  return (
    <Alert severity="error" sx={{ flexShrink: 0, px: 3, borderRadius: 0 }}>
      {texts.map((text) => (
        <div key={text}>{text}</div>
      ))}
    </Alert>
  );
}
