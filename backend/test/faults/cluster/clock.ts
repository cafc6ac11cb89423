import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { addDays, DAY_MS } from '#common/calendar';
import { inDays } from '../../examples.js';

/** The product's day must stay behind the real one, by which staged uploads expire. */
const FIRST_DAY = -800;
/** Reminders go only in the daytime. */
const TIME_IN_SINGAPORE = 'T09:00+08:00';

/** The day for all of a cluster's processes, which a test moves on so that schedules fall due. */
export class Clock {
  readonly settings;

  private today = inDays(FIRST_DAY);
  private shiftMs = Date.parse(this.today + TIME_IN_SINGAPORE) - Date.now();
  private readonly file;

  constructor(folder) {
    this.file = path.join(folder, 'clock-shift');
    this.settings = {
      NODE_OPTIONS: '--import=./backend/test/faults/cluster/shift-clock.js',
      CLOCK_SHIFT_FILE: this.file,
    };
    this.pass(0);
  }

  now() {
    return Date.now() + this.shiftMs;
  }

  inDays(days) {
    return addDays(this.today, days);
  }

  pass(days) {
    this.today = this.inDays(days);
    this.shiftMs += days * DAY_MS;
    writeFileSync(`${this.file}.new`, String(this.shiftMs));
    renameSync(`${this.file}.new`, this.file);
  }
}
