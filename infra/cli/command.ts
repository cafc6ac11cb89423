export interface Command {
  summary: string;
  /** The names of the command's arguments, all of which are required. */
  parameters: string[];
  /** The help text of each optional flag. */
  flags?: Record<string, string>;
  /** Returns the exit code. */
  run(args: string[], flags: string[]): Promise<number>;
}
