/** The result of an accepted command. */
export interface CommandResult {
  /** The records that the command is about. */
  ids: string[];
  warnings: string[];
  /** Set when an earlier request did the work: the log's position and time just after it. */
  repeatOf?: { position: number; at: string };
}
