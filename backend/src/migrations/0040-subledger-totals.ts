const OWNER = `case account
  when 'bank' then coalesce(bank_account_id, '00000000-0000-0000-0000-000000000000')
  when 'receivable' then coalesce(tenancy_id, property_id)
  else coalesce(debt_id, property_id) end`;

/** Adds some lines of the journal to the totals, or takes them out again. */
const tally = (lines: string, sign: '+' | '-') => `
  insert into subledger_totals as total
  select account, ${OWNER}, month, ${sign}sum(amount)
  from ${lines} where account in ('bank', 'receivable', 'payable')
  group by 1, 2, 3 having sum(amount) <> 0
  on conflict (account, owner_id, month) do update set amount = total.amount + excluded.amount`;

const tallyAndPrune = (lines: string, sign: '+' | '-') => `
  with changed as (${tally(lines, sign)} returning total.ctid as place, total.amount)
  select array_agg(place) into emptied from changed where amount = 0;
  if emptied is not null then delete from subledger_totals where ctid = any(emptied); end if`;

const trigger = (change: string, transition: string) => `
  create trigger subledgers_follow_${change} after ${change} on journal ${transition}
    for each statement execute function tally_subledgers();`;

/**
 * The net movement in a month of each bank account, each tenancy's receivable and each bill's payable.
 * A debt that is paid in its own month leaves no row, so years of balances are quick to sum. The function
 * forbids a sequential scan, because it would keep a plan that was made while the table was small.
 */
export const subledgerTotals = `
  create table subledger_totals (
    account text not null,
    owner_id uuid not null,
    month text not null,
    amount numeric not null,
    primary key (account, owner_id, month) include (amount)
  );

  create function tally_subledgers() returns trigger language plpgsql set enable_seqscan = off as $$
    declare emptied tid[];
    begin
      if tg_op = 'TRUNCATE' then delete from subledger_totals; end if;
      if tg_op in ('DELETE', 'UPDATE') then ${tallyAndPrune('old_lines', '-')}; end if;
      if tg_op in ('INSERT', 'UPDATE') then ${tallyAndPrune('new_lines', '+')}; end if;
      return null;
    end $$;

  ${trigger('insert', 'referencing new table as new_lines')}
  ${trigger('update', 'referencing old table as old_lines new table as new_lines')}
  ${trigger('delete', 'referencing old table as old_lines')}
  ${trigger('truncate', '')}

  ${tally('journal', '+')};
`;
