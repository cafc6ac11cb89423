import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { defineRecord } from '#platform/define';
import {
  changedValues,
  Decimal,
  Flag,
  Integer,
  Money,
  storedValues,
  Text,
  type Numbered,
  type RecordColumns,
  type Stored,
} from '#platform/records';
import type { Logo } from './logo.js';

export const UEN = String.raw`(\d{8,9}|[RST]\d{2}[A-Z]{2}\d{4})[A-Z]`;
const MOBILE = String.raw`\+65[89]\d{7}`;

const compact = (text: string) => text.replace(/[\s-]/g, '').toUpperCase();

/** PayNow requires a mobile number to have its country code. */
const normaliseProxy = (text: string) => compact(text).replace(/^(65)?(?=\d{8}$)/, '+65');

const XERO_CODE = { max: 20, description: 'A code in your chart of accounts in Xero' };

const DAY_COUNTS = {
  max: 40,
  normalise: (text: string) =>
    [...new Set(text.split(/[\s,;]+/))]
      .filter(Boolean)
      .sort((a, b) => Number(a) - Number(b))
      .join(', '),
  format: { pattern: /^\d{1,3}(, \d{1,3})*$/, message: 'Enter numbers of days, such as 1, 7, 14' },
};

export class SettingsFields {
  @Text('Operator name') operator_name?: string | null;
  @Text('Address', { max: 500 }) operator_address?: string | null;

  @Text('UEN', {
    normalise: compact,
    format: { pattern: new RegExp(`^${UEN}$`), message: 'UEN must look like 202699999E' },
  })
  operator_uen?: string | null;

  @Text('PayNow proxy', {
    description: 'The mobile number or UEN that tenants pay to',
    normalise: normaliseProxy,
    format: {
      // A bank may add three characters to a UEN, to tell one company's accounts apart.
      pattern: new RegExp(`^(${MOBILE}|${UEN}([A-Z0-9]{3})?)$`),
      message: 'PayNow proxy must be a Singapore mobile number or a UEN',
    },
  })
  paynow_proxy?: string | null;

  @Text('Xero account for rent', XERO_CODE) xero_rent_account?: string | null;
  @Text('Xero account for utilities', XERO_CODE) xero_utilities_account?: string | null;
  @Text('Xero account for other charges', XERO_CODE) xero_other_account?: string | null;
  @Text('Xero account for deposits', XERO_CODE) xero_deposit_account?: string | null;

  @Text('Xero tax type', { description: 'The name of a tax rate in your Xero organisation' })
  xero_tax_type?: string | null;

  @Money('Late fee amount', { description: 'In SGD, in place of a percentage' })
  late_fee_amount?: Cents | null;

  @Decimal('Late fee percent', { max: 100, description: 'Of the overdue rent' })
  late_fee_percent?: number | null;

  @Integer('Grace days', { max: 365, description: 'How long rent may be overdue without a fee' })
  late_fee_grace_days?: number | null;

  @Flag('Utilities on the next rent invoice') utilities_with_rent?: boolean | null;

  @Integer('Automatic rent run day', {
    min: 1,
    max: 31,
    description: "The day of the month on which next month's rent is run. Null turns it off",
  })
  rent_run_day?: number | null;

  @Flag('Require two-factor sign-in') require_two_factor?: boolean | null;

  @Text('Days before the due date', {
    ...DAY_COUNTS,
    description: 'When to email a reminder, such as `3`. 0 is the due date itself',
  })
  reminder_days_before?: string | null;
  @Text('Days after the due date', {
    ...DAY_COUNTS,
    description: 'When to email a reminder, such as `1, 7, 14`',
  })
  reminder_days_after?: string | null;
  @Money('Remind only above', { description: 'In SGD' }) reminder_minimum?: Cents | null;
  @Integer('Emails per hour', { min: 1, max: 1_000_000, description: 'Null is no limit' })
  emails_per_hour?: number | null;
  @Flag('Do not email assignments') mute_assignments?: boolean | null;
  @Flag('Do not email ticket updates') mute_ticket_updates?: boolean | null;

  @Flag('Publish the page of rooms', { description: 'Anybody can then open `/rooms`' })
  publish_rooms?: boolean | null;
}

/** The operator's own details. The single record is created by the first save. */
interface Settings extends SettingsFields, Numbered {
  logo?: Logo | null;
  /** When `rent_run_day` was last changed. No automatic run is made up for an earlier day. */
  rent_run_since?: Day;
  /** When reminders were turned on. None is made up for an earlier day. */
  reminders_since?: Day;
}

export type SettingsChanges = Omit<Settings, 'number'>;

type SettingsEvent =
  { type: 'SettingsEntered'; data: Settings } | { type: 'SettingsChanged'; data: SettingsChanges };

/** The values that differ from the current settings, or undefined if none do. */
export function changedSettings(current: SettingsChanges, wanted: SettingsChanges) {
  const fields = changedValues(SettingsFields, current, wanted);
  const { logo } = wanted;
  const keepsLogo = logo === undefined || logo?.checksum === current.logo?.checksum;

  return keepsLogo ? fields : { ...fields, logo };
}

type SettingsRow = Stored<SettingsFields> & {
  logo_checksum: string | null;
  logo_type: string | null;
  rent_run_since: Day | null;
  reminders_since: Day | null;
};

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    settings: SettingsRow & RecordColumns;
  }
}

export const settingsRecord = defineRecord({
  name: 'settings',
  table: 'settings',
  noun: { one: 'set of settings', many: 'settings' },
  wording: { fixedName: 'the settings' },
  displayPrefix: 'CFG',
  fields: SettingsFields,
  events: { SettingsEntered: [], SettingsChanged: [] },
  evolve: (settings: Settings, event: SettingsEvent): Settings => ({ ...settings, ...event.data }),
  restricted: { rows: sql`true`, to: 'administer' },
  row: (settings): SettingsRow => ({
    ...storedValues(SettingsFields, settings),
    logo_checksum: settings.logo?.checksum ?? null,
    logo_type: settings.logo?.type ?? null,
    rent_run_since: settings.rent_run_since ?? null,
    reminders_since: settings.reminders_since ?? null,
  }),
  label: () => 'Settings',
  searchable: (settings) => ['settings', settings.operator_name, settings.operator_uen],
  historyFields: {
    logo: {
      label: 'Logo',
      text: ({ logo }) => (logo ? `Image ${logo.checksum.slice(0, 8)}` : null),
    },
  },
});
