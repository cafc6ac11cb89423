/** What was typed in a form when the session ended under it. */
export interface Draft {
  userId: string;
  /** The page that the form was on. */
  path: string;
  title: string;
  initialValues: Record<string, unknown>;
  values: Record<string, unknown>;
}

/** Only in this tab's memory, since it may be personal and the next user may be somebody else. */
let draft: Draft | undefined;

export function keepDraft(next: Draft | undefined): void {
  draft = next;
}

export function keptDraft(): Draft | undefined {
  return draft;
}
