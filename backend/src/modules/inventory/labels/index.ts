import { Controller, Get, Inject, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { sql } from 'kysely';
import { LABELS_PER_SHEET, MAX_LABELS } from '#common/inventory';
import { parseOrigin } from '#common/origin';
import { idsOfList, Lists, readListRequest } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { SETTINGS, type Feature, type ServiceSettings } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { tasksIn } from '#platform/jobs';
import { idsOf } from '#platform/records';
import { anyOf, Database } from '#platform/storage';
import { printable, Printer } from '#modules/printing';
import type * as Layouts from './sheet.js';

const layout = tasksIn<typeof Layouts>(import.meta.resolve('./sheet.js'));

function readSkip(text: unknown = '0'): number {
  const skip = typeof text === 'string' && /^\d+$/.test(text) ? Number(text) : Infinity;
  if (skip < LABELS_PER_SHEET) return skip;
  throw new InvalidInput({ skip: `Give a whole number from 0 to ${LABELS_PER_SHEET - 1}` });
}

@ApiTags('assets')
@Controller()
class AssetLabelsController {
  constructor(
    private readonly db: Database,
    private readonly lists: Lists,
    private readonly printer: Printer,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  @Get('assets/labels')
  @Access('read')
  @ApiOperation({ summary: `QR labels for up to ${MAX_LABELS} assets, on A4 sheets of 3 by 7` })
  @ApiQuery({ name: 'filter', type: String, required: false, description: 'As for the list' })
  @ApiQuery({
    name: 'origin',
    type: String,
    required: false,
    description: 'Where the codes point. Needed unless PUBLIC_URL is set, and ignored if it is',
  })
  @ApiQuery({
    name: 'skip',
    type: 'integer',
    required: false,
    description: 'The labels that are gone from the first sheet',
  })
  @ApiProduces('application/pdf')
  @ApiOkResponse({ schema: { type: 'string', format: 'binary' } })
  async print(
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const { origin: given, skip, ...listQuery } = query;
    // The Host header is whatever a client or a proxy made it, and a label lasts for years.
    const origin = this.settings.publicUrl ?? parseOrigin(given);
    if (!origin) {
      throw new InvalidInput({
        origin: 'Set PUBLIC_URL, or give an origin such as https://rooms.example.com',
      });
    }

    const content = {
      skip: readSkip(skip),
      labels: await this.readLabels(await this.findIds(listQuery, by), origin),
    };
    await this.printer.send(
      response,
      printable('Asset labels', layout('printLabels'), content),
      by,
    );
  }

  private async findIds(query: Record<string, unknown>, by: Caller): Promise<string[]> {
    const { listing } = this.lists.open('assets', by);
    const matching = await idsOfList(this.db, listing, readListRequest(listing, query));
    const { rows } = await sql<{ id: string }>`
      select id from (${matching}) as matching limit ${MAX_LABELS + 1}`.execute(this.db);

    if (rows.length === 0) throw new InvalidInput({ filter: 'There are no assets to label' });
    if (rows.length > MAX_LABELS) {
      throw new InvalidInput({
        filter: `One file holds at most ${MAX_LABELS} labels. Print a property or a room at a time`,
      });
    }
    return idsOf(rows);
  }

  /** In the order in which somebody walks around with the sheet. */
  private async readLabels(ids: string[], origin: string): Promise<Layouts.Label[]> {
    const rows = await this.db
      .selectFrom('assets')
      .leftJoin('properties', 'properties.id', 'assets.property_id')
      .leftJoin('rooms', 'rooms.id', 'assets.room_id')
      .select(['assets.id', 'assets.display_id', 'assets.name', 'assets.owner'])
      .select(['properties.property_name', 'rooms.room_number'])
      .where('assets.id', '=', anyOf(ids))
      .orderBy('properties.property_name')
      .orderBy('properties.number')
      .orderBy('rooms.room_number')
      .orderBy('assets.number')
      .execute();

    return rows.map(({ id, display_id, name, owner, property_name, room_number }) => ({
      name,
      number: display_id,
      // The room comes first, since a long name is cut short.
      place: property_name ? `${room_number ?? 'Common area'}, ${property_name}` : 'Store',
      isLandlords: owner === 'landlord',
      link: `${origin}/aliens/assets/${id}`,
    }));
  }
}

/** It is listed before the assets, or `labels` would be taken for an id. */
export const assetLabelsFeature: Feature = { controllers: [AssetLabelsController] };
