const CASH = "'00000000-0000-7000-8000-00000000ca54'";

const ACCOUNT_OF_LINE = `(
  select id from bank_accounts where lower(statement_name) = lower(line.bank_account))`;

const covering = (column: 'line_id' | 'record_id', ownDate: string, sign: '+' | '-') => `
  select coalesce(moved_from, ${ACCOUNT_OF_LINE}), date, ${ownDate}, date, date,
    ${sign}sign(line.amount) * covered, false
  from bank_matches, lateral (select * from bank_lines where id = line_id offset 0) as line
  where ${column} = changed.id and moved_from is distinct from ${CASH}`;

/** `offset 0` keeps the planner to the lookups by id, though it plans while the tables are small. */
const MOVEMENTS = `
  select coalesce(bank_account_id, (select id from bank_accounts where is_main)) as account_id,
    date, date as own_date, (coalesce(deferred_from, month) || '-01')::date as due_on,
    (month || '-01')::date as counted_on, amount, false as is_line
  from (select * from journal where source_id = changed.id offset 0) as posted where account = 'bank'
  union all
  select ${ACCOUNT_OF_LINE}, date, date, date, date, -amount, true
  from bank_lines as line where id = changed.id
  union all ${covering('line_id', 'date', '+')}
  union all ${covering('record_id', 'null', '-')}
  union all
  select ${ACCOUNT_OF_LINE}, date, case when id = changed.id then date end, date, date,
    case when id = changed.id then 1 else -1 end * sign(amount) * transfer_amount, false
  from (
    select * from bank_lines where id = changed.id
    union all select * from bank_lines where paired_line_id = changed.id offset 0
  ) as line where paired_line_id is not null`;

const trigger = (table: string, change: string, rows: 'old' | 'new') => `
  create trigger bank_spans_follow_${change}_${rows} after ${change} on ${table}
    referencing ${rows} table as changed
    for each statement execute function bank_spans_follow_${table}();`;

const follow = (table: string, changedIds: string) => `
  create function bank_spans_follow_${table}() returns trigger language plpgsql
  set enable_seqscan = off as $$
    declare ids uuid[] := array(${changedIds});
    begin
      if ids <> '{}' then perform refresh_bank_spans(ids); end if;
      return null;
    end $$;
  ${trigger(table, 'insert', 'new')} ${trigger(table, 'delete', 'old')}
  ${trigger(table, 'update', 'new')} ${trigger(table, 'update', 'old')}`;

const RECORDS_WITHOUT_ACCOUNT = `
  select distinct record_id from bank_spans where bank_account_id is null and exists (table changed)`;

const RECORDS_OF_LINES = `
  select id from changed
  union select paired_line_id from changed where paired_line_id is not null
  union select unnest(array(select record_id from bank_matches where line_id = changed.id)) from changed`;

/**
 * For each record and bank account, the days between which the books and the statements can differ
 * over it. Each change works its records' rows out afresh. An account never loses its first name or
 * its mark as the main one, so a change to an account affects only the rows that have none yet.
 */
export const bankSpans = `
  create table bank_spans (
    record_id uuid not null,
    bank_account_id uuid,
    date date not null,
    first_date date not null,
    last_date date not null,
    is_open boolean not null,
    booked numeric not null
  );
  create index on bank_spans (record_id);
  create index on bank_spans (bank_account_id, last_date, first_date);
  create index on bank_spans (bank_account_id, date) include (booked);
  create index on bank_spans (bank_account_id, date) where is_open;

  create index on bank_accounts (lower(statement_name));
  create index on bank_lines (may_repeat) where may_repeat is not null;

  create function refresh_bank_spans(ids uuid[]) returns void language plpgsql
  set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
    begin
      delete from bank_spans where record_id = any(ids);
      insert into bank_spans select changed.id, span.* from unnest(ids) as changed (id), lateral (
        select account_id, coalesce(min(own_date), min(date)), min(least(date, due_on)), max(counted_on),
          sum(amount) <> 0, coalesce(sum(amount) filter (where not is_line), 0)
        from (${MOVEMENTS}) as movement group by account_id
      ) as span;
    end $$;

  ${follow('journal', "select distinct source_id from changed where account = 'bank'")}
  ${follow('bank_lines', RECORDS_OF_LINES)}
  ${follow('bank_matches', 'select line_id from changed union select record_id from changed')}
  ${follow('bank_accounts', RECORDS_WITHOUT_ACCOUNT)}

  update checkpoint set needs_rebuild = true where position > 0;
`;
