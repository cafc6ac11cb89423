import { CommandHandler } from '@nestjs/cqrs';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, Writer, type CommandResult, type UnitOfWork } from '#platform/eventing';
import { PartialFields, Text, Version } from '#platform/records';
import { FileStore } from '#platform/storage';
import { isValidUen } from '#modules/people';
import { storeLogo } from './logo.js';
import {
  changedSettings,
  SettingsFields,
  settingsRecord,
  UEN,
  type SettingsChanges,
} from './settings.js';
import { checkMayRequireTwoFactor } from './two-factor-rule.js';

@Requires('administer')
export class ChangeSettings extends PartialFields(SettingsFields) {
  @Version() version?: number | null;

  @Text('Logo', { max: 1024 * 1024, description: 'A PNG or JPG as a data URL. Null removes it' })
  logo?: string | null;
}

function warnOfWrongCheckLetters(
  work: UnitOfWork,
  { operator_uen, paynow_proxy }: SettingsChanges,
) {
  const [payee] = new RegExp(`^${UEN}`).exec(paynow_proxy ?? '') ?? [];

  for (const uen of [operator_uen, payee]) {
    if (uen && !isValidUen(uen)) work.warn(`${uen} is not a valid UEN: look at its check letter`);
  }
}

function checkOneLateFee(current: SettingsChanges, changes: SettingsChanges): void {
  const { late_fee_amount, late_fee_percent } = { ...current, ...changes };
  if (!late_fee_amount || !late_fee_percent) return;

  const rule = 'A late fee is an amount or a percentage, not both';
  if (changes.late_fee_percent) {
    throw new InvalidInput({ late_fee_percent: `${rule}. Clear the amount to use a percentage` });
  }
  if (changes.late_fee_amount) {
    throw new InvalidInput({ late_fee_amount: `${rule}. Clear the percentage to use an amount` });
  }
}

const hasReminders = (settings: SettingsChanges) =>
  Boolean(settings.reminder_days_before ?? settings.reminder_days_after);

async function changeSettings(work: UnitOfWork, wanted: SettingsChanges, version?: number | null) {
  const row = await work.db.selectFrom('settings').select('id').executeTakeFirst();
  const current = row && (await work.load(settingsRecord, row));
  if (version != null && version !== (current?.version ?? 0)) {
    const message = 'Someone else changed the settings after you opened them';
    throw new Conflict(message, { version: message });
  }

  const changes = changedSettings(current?.state ?? {}, wanted);
  if (!changes) return [];
  checkOneLateFee(current?.state ?? {}, changes);

  const startsReminders = hasReminders(changes) && !hasReminders(current?.state ?? {});
  const data = {
    ...changes,
    ...(changes.rent_run_day && { rent_run_since: work.today }),
    ...(startsReminders && { reminders_since: work.today }),
  };
  if (data.require_two_factor) await checkMayRequireTwoFactor(work);
  warnOfWrongCheckLetters(work, data);

  const saved = current
    ? work.record(settingsRecord, current.id, [{ type: 'SettingsChanged', data }])
    : await work.create(settingsRecord, { type: 'SettingsEntered', data });
  return saved.id;
}

@CommandHandler(ChangeSettings)
export class ChangeSettingsHandler {
  constructor(
    private readonly writer: Writer,
    private readonly files: FileStore,
  ) {}

  async execute(command: ChangeSettings): Promise<CommandResult> {
    // The file is stored first, so that no event ever names a missing file.
    const logo =
      typeof command.logo === 'string' ? await storeLogo(this.files, command.logo) : command.logo;

    return this.writer.commit(command, (work) =>
      changeSettings(work, { ...command, logo }, command.version),
    );
  }
}
