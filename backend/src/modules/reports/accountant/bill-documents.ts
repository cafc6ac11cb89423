import { sql } from 'kysely';
import type { Month } from '#common/months';
import { maskFor, type Caller } from '#platform/auth';
import { visibleTo } from '#platform/records';
import type { Db } from '#platform/storage';
import { documentRecord } from '#modules/documents';
import { rowsFor } from '../monthly/report.js';
import { xeroBills } from '../monthly/xero.js';

const MAX_NAME_LENGTH = 60;

interface BillDocument {
  id: string;
  bill_number: string;
  document_number: string;
  document_type: string;
  file_name: string;
  file_type: string;
}

/** The two numbers make it unique. Of the user's name it keeps only what every file system takes. */
function fileNameOf({ bill_number, document_number, file_name, file_type }: BillDocument): string {
  const words = file_name.replace(/\.[^.]*$/, '').match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? [];
  const name = [...words.join(' ')].slice(0, MAX_NAME_LENGTH).join('');
  return `${`${bill_number} ${document_number} ${name}`.trim()}.${file_type}`;
}

/** The documents that the caller may see on the bills that count in a month. */
export async function readBillDocuments(db: Db, month: Month, by: Caller) {
  const { rows } = await sql<BillDocument>`
    select visible.*, bills.display_id as bill_number
    from (
      select id, display_id as document_number, document_type, file_name, file_type from documents
      where system_deleted_at is null and not erased and ${visibleTo(documentRecord, by)}
    ) as visible
    join document_links on document_id = visible.id
    join bills on bills.id = entity_id
    where bills.id in (select bill_id from ${rowsFor(xeroBills.rows, month)} as found)
    order by bills.number, document_number`.execute(db);

  return maskFor(by, rows).map((document) => ({ ...document, file_name: fileNameOf(document) }));
}
