/** The values of a form that was open when the session ended. */
export interface Draft {
  userId: string;
  /** The page that the form was on. */
  path: string;
  title: string;
  initialValues: Record<string, unknown>;
  values: Record<string, unknown>;
}

/** The draft is kept only in this tab's memory, since it may hold personal data. */
let draft: Draft | undefined;

export function setKeptDraft(next: Draft | undefined): void {
  draft = next;
}

export function getKeptDraft(): Draft | undefined {
  return draft;
}
