export const photos = `
  alter table documents add column photo_stage text;
  create index on documents (number) where document_type = 'Photo';
`;
