export const erasedLines = `
  alter table bank_lines
    add column erased boolean not null default false,
    add column sealed_for uuid;
  create index on bank_lines (sealed_for) where sealed_for is not null;

  update checkpoint set needs_rebuild = true where position > 0;
`;
