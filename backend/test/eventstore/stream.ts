/** An in-memory stream that follows the server's rules. */
export class Stream {
  events = [];
  /** Retention settings and soft deletion hide the events before this revision. */
  private firstVisible = 0;
  private deleted = false;

  get revision() {
    return this.events.length - 1;
  }

  /** A stream whose events have all expired still exists. */
  get exists() {
    return this.events.length > 0 && !this.deleted;
  }

  /** Takes the stream's metadata, of which only "truncate before" has an effect here. */
  configure({ $tb = 0 }) {
    this.firstVisible = $tb;
  }

  softDelete() {
    this.firstVisible = this.events.length;
    this.deleted = true;
  }

  /** Returns the revision of the last of the events, or null if `expected` is wrong. */
  append(expected, events) {
    if (expected === 'any' || expected === this.revision || (expected === -1 && !this.exists)) {
      for (const event of events) this.events.push({ ...event, revision: this.events.length });
      this.deleted = false;
      return this.revision;
    }

    // The same ids in the same places succeed again, and their payloads are not compared.
    const isRepeat = events.every(({ id }, index) => this.events[expected + 1 + index]?.id === id);
    return isRepeat ? expected + events.length : null;
  }

  read({ from, backwards, count }, length) {
    const visible = this.events.slice(this.firstVisible, length);
    const events = backwards
      ? visible.filter(({ revision }) => revision <= from).reverse()
      : visible.filter(({ revision }) => revision >= from);
    return events.slice(0, count);
  }
}
