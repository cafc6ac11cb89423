import { ExtensionPoint } from '#platform/define';

/** Exceptions to how views become columns. Each applies to its key in every view. */
interface ColumnRules {
  /** Keys that identify a nested record. Its other keys get no column. */
  identifying?: string[];
  /** A nested list is one cell, which shows these keys of each entry and the identifying ones. */
  listed?: string[];
  /** Keys that only programs need. */
  omitted?: string[];
  /** Keys that start with one of these come after the view's other values. */
  latePrefixes?: string[];
  /** Headers for the keys that have no field label, and that read badly as words. */
  labels?: Record<string, string>;
}

export const exportColumnRules = new ExtensionPoint<ColumnRules>();

const DEFAULT_RULES: ColumnRules = {
  identifying: ['name', 'label', 'reference'],
  listed: ['description', 'reason', 'amount'],
  omitted: ['version', 'system_deleted_at', 'resource'],
  labels: {
    system_created_at: 'Created at',
    system_updated_at: 'Updated at',
    display_id: 'Record ID',
    label: 'Name',
  },
};

const allRules = () => [DEFAULT_RULES, ...exportColumnRules.parts];

export function declaredKeys(rule: Exclude<keyof ColumnRules, 'labels'>): string[] {
  return allRules().flatMap((rules) => rules[rule] ?? []);
}

export function declaredLabel(key: string): string | undefined {
  return allRules().find(({ labels }) => labels?.[key])?.labels?.[key];
}
