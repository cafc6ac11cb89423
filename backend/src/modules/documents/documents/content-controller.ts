import { applyDecorators, Controller, Get, Ip, Param, Query, Res } from '@nestjs/common';
import {
  ApiOkResponse,
  ApiOperation,
  ApiProduces,
  ApiProperty,
  ApiQuery,
  ApiTags,
} from '@nestjs/swagger';
import type { Response } from 'express';
import {
  Access,
  AccessTrail,
  asSeenBy,
  IdInPath,
  RecordsApi,
  sendFile,
  SignedIn,
  SignedLinks,
  type Caller,
} from '../../../platform/index.js';
import { DocumentContent } from './content.js';
import { documents } from './resource.js';

export class ContentLink {
  @ApiProperty({ description: 'Downloads the file' }) url!: string;
  @ApiProperty({ description: 'Shows it in the browser' }) preview_url!: string;
  @ApiProperty({ format: 'date-time' }) expires_at!: string;
}

const AnswersWithFile = (summary: string) =>
  applyDecorators(
    IdInPath(),
    ApiOperation({ summary }),
    ApiProduces('application/octet-stream'),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
  );

@ApiTags(documents.name)
@Controller(documents.name)
export class ContentController {
  constructor(
    private readonly api: RecordsApi,
    private readonly content: DocumentContent,
    private readonly links: SignedLinks,
    private readonly trail: AccessTrail,
  ) {}

  @Get(':id/content')
  @Access('read')
  @AnswersWithFile('The file, under its original name')
  async download(
    @Param('id') key: string,
    @SignedIn() by: Caller,
    @Ip() address: string,
    @Res() response: Response,
  ) {
    await sendFile(response, await this.open(key, by, address));
  }

  @Get(':id/link')
  @Access('read')
  @IdInPath()
  @ApiOperation({ summary: 'A link to the file that works for five minutes without a header' })
  @ApiOkResponse({ type: ContentLink })
  async link(@Param('id') key: string, @SignedIn() by: Caller): Promise<ContentLink> {
    const id = await this.api.liveId(documents, key, by.role);
    // A browser cannot explain a failed download, so what would fail it fails here.
    (await this.content.open(id)).content.destroy();

    const { token, expiresAt } = this.links.sign(by, id);
    const url = `/api/documents/${id}/signed-content?token=${token}`;
    return { url, preview_url: `${url}&inline=true`, expires_at: expiresAt };
  }

  @Get(':id/signed-content')
  @Access('public')
  @AnswersWithFile('The file, for the holder of a link')
  @ApiQuery({ name: 'token', type: String })
  @ApiQuery({ name: 'inline', type: Boolean, required: false })
  async followLink(
    @Param('id') id: string,
    @Query('token') token: unknown,
    @Query('inline') inline: unknown,
    @Ip() address: string,
    @Res() response: Response,
  ) {
    const by = await this.links.callerOf(token, id);
    await sendFile(response, await this.open(id, by, address), { inline: inline === 'true' });
  }

  /** An ID document is handed out only once there is a trace of it. */
  private async open(key: string, by: Caller, address: string) {
    const id = await this.api.liveId(documents, key, by.role);
    const file = await this.content.open(id);

    try {
      if (await this.content.isIdDocument(id)) {
        await this.trail.downloaded({ id: by.id, address }, id);
      }
      return { ...file, name: asSeenBy(by, { file_name: file.name }).file_name };
    } catch (error) {
      file.content.destroy();
      throw error;
    }
  }
}
