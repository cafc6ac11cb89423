import { buffer } from 'node:stream/consumers';
import { Controller, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { dayInSingapore } from '#common/calendar';
import { byListOrder, isDamage } from '#common/inspections';
import { readView, RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { tasksIn } from '#platform/jobs';
import { idsOf } from '#platform/records';
import { Database, type Db } from '#platform/storage';
import { DocumentContent } from '#modules/documents';
import { PdfRoute, printable, Printer } from '#modules/printing';
import type * as Layouts from './report.js';
import { inspectionItems, inspections } from './resources.js';
import type { InspectionItemView } from './views.js';

const layout = tasksIn<typeof Layouts>(import.meta.resolve('./report.js'));

const MAX_PHOTOS = 60;
const MAX_PHOTOS_OF_A_FINDING = 4;

/** Where there are too many, those of damage come first, and then each item's first. */
function choosePhotos(items: InspectionItemView[]): string[] {
  const ranked = items.flatMap(({ condition, photos, move_in }) =>
    [photos, move_in?.photos ?? []].flatMap((all) =>
      all
        .filter(({ processing_status }) => processing_status === 'ready')
        .slice(0, MAX_PHOTOS_OF_A_FINDING)
        .map(({ id }, index) => ({
          id,
          rank: index + (isDamage(condition) ? 0 : MAX_PHOTOS_OF_A_FINDING),
        })),
    ),
  );
  return idsOf(ranked.sort((a, b) => a.rank - b.rank).slice(0, MAX_PHOTOS));
}

async function readItems(db: Db, inspectionId: string): Promise<InspectionItemView[]> {
  const rows = await db
    .selectFrom('inspection_items')
    .select('id')
    .where('inspection_id', '=', inspectionId)
    .where('system_deleted_at', 'is', null)
    .orderBy('number')
    .execute();
  const ids = idsOf(rows);
  const items = await inspectionItems.select(db, ids, dayInSingapore()).execute();
  return items.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).sort(byListOrder);
}

export async function inspectionPdf(db: Db, files: DocumentContent, id: string) {
  const inspection = await readView(inspections, db, id);
  const items = await readItems(db, id);
  const thumbnails: Record<string, string> = {};
  for (const photoId of choosePhotos(items)) {
    const { content } = await files.openThumbnail(photoId);
    thumbnails[photoId] = (await buffer(content)).toString('base64');
  }
  const data = { inspection, items, thumbnails };
  return printable(inspection.inspection_number, layout('printReport'), data);
}

@Controller()
export class InspectionReportController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly content: DocumentContent,
    private readonly printer: Printer,
  ) {}

  @PdfRoute(inspections, 'pdf', 'The inspection report, with lines to sign')
  async print(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const id = await this.api.liveId(inspections, key, by.role);
    await this.printer.send(response, await inspectionPdf(this.db, this.content, id), by);
  }
}
