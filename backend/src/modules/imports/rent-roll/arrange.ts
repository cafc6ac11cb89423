import { addDays, addMonths, formatDay, type Day } from '#common/calendar';
import { firstDayOf, type Month } from '#common/months';
import type { ROOM_TYPES } from '#common/options';
import { counted } from '#common/terms';
import type { Party } from '../columns/parties.js';
import { isUnitKey, RENT_ROLL_COLUMNS } from '../columns/rent-roll.js';
import { detailsIn } from '../people/person-cells.js';
import { caselessKey, textIn, type Entry, type RowMessage } from '../rows/entry.js';
import type { Values } from '../rows/values.js';
import { saysNobodyLivesThere, saysVacant, splitPeople } from './people.js';
import { namesUnit } from './unit-names.js';
import { groupIntoUnits, type Unit } from './units.js';

/** What the import asks once, for the whole file. */
export interface Billing {
  from: Month;
  areDepositsHeld: boolean;
  today: Day;
}

const COLUMNS = new Map(RENT_ROLL_COLUMNS.map((column) => [column.key, column]));
const UNIT_KEYS = [...COLUMNS.keys()].filter(isUnitKey);

const TYPES_BY_NAME: [RegExp, (typeof ROOM_TYPES)[number]][] = [
  [/\b(whole|entire)\b/i, 'Whole Unit'],
  [/master|\b(mbr?|mr|m)(?![a-z])|en[ -]?suite|主/i, 'MBR'],
  [/studio|\bstu(?![a-z])/i, 'STU'],
  [/common|\b(c[mb]?r|c)(?![a-z])/i, 'CMR'],
];

const AMOUNT = /(\$|sgd)\s*\d|\b(owes?|owing|arrears)\b/i;

const isTenantKey = (key: string) => key.startsWith('tenant_') || key === 'opening_balance';
const tenantKeysOf = ({ values, errors }: Entry) =>
  Object.keys({ ...values, ...errors }).filter(isTenantKey);

export const hasTenant = (entry: Entry) => Object.keys(entry.values).some(isTenantKey);

/** Turns a unit's rows into entries that each stand alone, and notes what it assumes. */
class Arrangement {
  readonly entries: Entry[] = [];
  readonly warnings: RowMessage[] = [];
  private readonly counts = {
    propertyType: 0,
    typeFromName: 0,
    usualType: 0,
    condition: 0,
    code: 0,
  };

  constructor(private readonly billing: Billing) {}

  add(unit: Unit): void {
    const landlords = splitPeople(unit.values, 'landlord');
    const sourceRows = {
      ...Object.fromEntries(UNIT_KEYS.map((key) => [key, unit.row])),
      ...unit.sourceRows,
    };
    const unitDefaults = {
      property_type: 'Condominium',
      ...this.billingDefaults(unit.values, 'landlord', unit.row),
    };
    if (!unit.values.property_type) this.counts.propertyType += 1;
    if (!unit.values.property_code) this.counts.code += 1;

    const rows = this.withPartnersJoined(unit.rows.map((row) => this.withVacancy(row)));
    const ofRooms = rows.filter(({ values, errors }) =>
      Object.keys({ ...values, ...errors }).some((key) => key !== 'remarks' && key !== 'status'),
    );
    const notes = rows
      .filter((row) => !ofRooms.includes(row))
      .flatMap((row) => textIn(row, 'remarks') ?? []);
    markRepeats(ofRooms);
    for (const { row } of rows.filter(({ values }) => AMOUNT.test(String(values.remarks)))) {
      this.warn(
        row,
        'the remark has an amount, which is not billed. If it should be, add a charge or an opening balance to the tenancy',
      );
    }

    for (const row of ofRooms.length > 0 ? ofRooms : rows.slice(0, 1)) {
      const ownErrors = Object.keys(row.errors).map((key) => [key, row.row] as const);
      this.entries.push({
        ...row,
        values: { ...unit.values, ...row.values },
        errors: { ...unit.errors, ...row.errors },
        sourceRows: { ...sourceRows, ...Object.fromEntries(ownErrors), unit: unit.row },
        partners: { ...row.partners, landlord: landlords },
        defaults: {
          ...unitDefaults,
          ...row.defaults,
          ...(notes.length > 0 && { property_notes: notes.join('\n') }),
          ...(ofRooms.length > 0 && this.roomDefaults(row)),
          ...this.billingDefaults(row.values, 'tenant', row.row),
        },
      });
    }
  }

  /** What was used in place of the columns that operators seldom keep. */
  get assumptions(): string[] {
    const { propertyType, typeFromName, usualType, condition, code } = this.counts;
    const properties = (count: number) => counted(count, 'property').replace(/ys$/, 'ies');
    const rooms = (count: number) => counted(count, 'room');
    return [
      code > 0 && `No code is given for ${properties(code)}, so one is made from the name`,
      propertyType > 0 &&
        `No type is given for ${properties(propertyType)}, so Condominium is used`,
      typeFromName > 0 &&
        `No type is given for ${rooms(typeFromName)}, so it is taken from the name`,
      usualType > 0 && `No type is given for ${rooms(usualType)}, so CMR (common room) is used`,
      condition > 0 && `No condition is given for ${rooms(condition)}, so Good is used`,
    ].filter((line) => line !== false);
  }

  private warn(row: number, message: string): void {
    this.warnings.push({ row, key: '', message });
  }

  /** An empty room's rent is what is asked for it. */
  private withVacancy(row: Entry): Entry {
    const { values, errors } = row;
    const isSaid = saysVacant(values.tenant_name);
    if (!isSaid && (values.tenant_name ?? values.tenant_first_name ?? errors.tenant_name)) {
      if (saysNobodyLivesThere(textIn(row, 'status'))) {
        errors.tenant_name = `The row has a tenant, but its status is "${values.status}". Write VACANT here, or clear the status`;
      }
      return { ...row, partners: { tenant: splitPeople(values, 'tenant') } };
    }

    const others = tenantKeysOf(row).filter(
      (key) =>
        !/^tenant_(name|monthly_rent)$/.test(key) && values[key] !== 0 && !saysVacant(values[key]),
    );
    const labels = others.map((key) => COLUMNS.get(key)?.label).join(', ');
    if (others.length > 0 && !isSaid) {
      return {
        ...row,
        errors: {
          ...errors,
          tenant_name: `The row has no tenant, but has: ${labels}. Give the tenant's name, or write VACANT`,
        },
      };
    }
    if (others.length > 0) this.warn(row.row, `the room is vacant, so this is left out: ${labels}`);

    const isKept = ([key]: [string, unknown]) => !isTenantKey(key);
    const asking = values.asking_rent ?? values.tenant_monthly_rent;
    return {
      ...row,
      values: Object.fromEntries(Object.entries(values).filter(isKept)),
      defaults: asking ? { asking_rent: asking } : {},
      errors: Object.fromEntries(
        Object.entries(errors).filter(
          (error) => isKept(error) || error[0] === 'tenant_monthly_rent',
        ),
      ),
    };
  }

  /** A row with a name but no terms, in the room above or in none, is somebody who shares that room. */
  private withPartnersJoined(rows: Entry[]): Entry[] {
    const kept: Entry[] = [];

    for (const row of rows) {
      const above = kept.at(-1);
      const { values } = row;
      const repeats = (key: string) => !(key in values) || values[key] === above?.values[key];
      const isPartner =
        above &&
        hasTenant(above) &&
        hasTenant(row) &&
        Object.keys(row.errors).length === 0 &&
        !['tenant_monthly_rent', 'tenant_security_deposit', 'opening_balance'].some(
          (key) => values[key],
        ) &&
        ['room_number', 'tenant_start_date', 'tenant_end_date'].every(repeats);
      if (!isPartner) {
        kept.push(row);
        continue;
      }
      above.partners?.tenant?.push(detailsIn(row, 'tenant'), ...(row.partners?.tenant ?? []));
      if (values.remarks)
        above.values.remarks = [above.values.remarks ?? [], values.remarks].flat().join('\n');
      this.warn(row.row, 'taken as somebody who shares the room above');
    }
    return kept;
  }

  private roomDefaults({ values }: Entry): Values {
    const named = TYPES_BY_NAME.find(([pattern]) => pattern.test(String(values.room_number)))?.[1];
    if (!values.room_type) this.counts[named ? 'typeFromName' : 'usualType'] += 1;
    if (!values.room_condition) this.counts.condition += 1;

    const [start, term] = [textIn({ values }, 'tenant_start_date'), values.tenant_term];
    const hasTerm =
      start && Number.isInteger(term) && Number(term) < 1200 && !values.tenant_rolling;
    const end = hasTerm && { tenant_end_date: addDays(addMonths(start, Number(term)), -1) };
    return { room_type: named ?? 'CMR', room_condition: 'Good', ...end };
  }

  /** Nothing before the first month is billed, and no deposit that is held already. */
  private billingDefaults(values: Values, party: Party, row: number): Values {
    const { from, areDepositsHeld, today } = this.billing;
    const [start, end] = ['start_date', 'end_date'].map((key) =>
      textIn({ values }, `${party}_${key}`),
    );
    if (!start) return {};

    const first = firstDayOf(from);
    const isCut = start < first && !values[`${party}_bill_from`];
    const noun = party === 'tenant' ? 'tenancy' : 'lease';
    if (isCut && start > today) {
      this.warn(
        row,
        `the ${noun} has not begun, and its rent before ${formatDay(first)} will not be billed`,
      );
    }
    if (isCut && end && end < first) {
      this.warn(
        row,
        `the ${noun} ends before ${formatDay(first)}. If it goes on, correct its end date`,
      );
    }

    const isHeld = areDepositsHeld && start <= today && values[`${party}_security_deposit`];
    return {
      ...(isCut && { [`${party}_bill_from`]: first }),
      ...(isHeld && { [`${party}_deposit_paid_date`]: start }),
    };
  }
}

/** A room may have a row for each of its tenancies, but two that start together are in doubt. */
function markRepeats(rows: Entry[]): void {
  const firstRows = new Map<string, number>();

  for (const row of rows.filter(({ values }) => values.room_number)) {
    const start = textIn(row, 'tenant_start_date');
    const key = caselessKey(textIn(row, 'room_number'), start);
    const first = firstRows.get(key);
    const advice = start
      ? ', from the same day. Put people who share it in one row, with its whole rent'
      : '';
    if (first) row.errors.room_number = `Row ${first} is the same room${advice}`;
    else firstRows.set(key, row.row);
  }
}

/** A row that is left out still names its unit for the rows below. */
export function arrangeRentRoll(rows: Entry[], billing: Billing, leftOut: Set<number>) {
  const isWanted = ({ row }: Entry) => !leftOut.has(row);
  const arrangement = new Arrangement(billing);
  const read = rows.filter((row) => isWanted(row) || namesUnit(row));

  for (const unit of groupIntoUnits(read, COLUMNS)) {
    if (unit.rows.some(isWanted)) arrangement.add({ ...unit, rows: unit.rows.filter(isWanted) });
  }

  const { entries, warnings, assumptions } = arrangement;
  return { entries, warnings, assumptions };
}
