interface Line {
  id: string;
}

/** The selected position in the list. It stays valid after its line leaves the view. */
export interface Cursor {
  id?: string;
  /** The ids of the lines above the cursor, which the user has left for later. */
  skipped: string[];
}

export const cursorAtTop = (): Cursor => ({ skipped: [] });

export function cursorAt(lines: Line[], index: number): Cursor {
  return { id: lines[index]?.id, skipped: lines.slice(0, index).map(({ id }) => id) };
}

/** Returns the cursor's own line, or else the next one, or else the nearest above. */
export function lineAt<Row extends Line>({ id, skipped }: Cursor, lines: Row[]): Row | undefined {
  return (
    lines.find((line) => line.id === id) ??
    lines.find((line) => !skipped.includes(line.id)) ??
    lines.at(-1)
  );
}
