import { applyDecorators, Get, Ip, Param, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiProperty, ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import { IdInPath, ReadRoute, RecordsApi, sendFile } from '#platform/api';
import { Access, AccessTrail, maskFor, SignedIn, SignedLinks, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { InvalidInput, NotFound } from '#platform/errors';
import { DocumentContent } from './content.js';
import { documents } from './resource.js';
import { SignedCopies } from './signatures.js';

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

const CopyParameter = () =>
  ApiQuery({
    name: 'copy',
    enum: ['signed'],
    required: false,
    description: 'The signed copy, with its certificate, in place of the original',
  });

@ResourceRoutes(documents.name)
export class ContentController {
  constructor(
    private readonly api: RecordsApi,
    private readonly content: DocumentContent,
    private readonly copies: SignedCopies,
    private readonly links: SignedLinks,
    private readonly trail: AccessTrail,
  ) {}

  @Get(':id/content')
  @Access('signed_in')
  @AnswersWithFile('The file, under its original name')
  @CopyParameter()
  async download(
    @Param('id') key: string,
    @Query('copy') copy: unknown,
    @SignedIn() by: Caller,
    @Ip() address: string,
    @Res() response: Response,
  ) {
    await sendFile(response, await this.open(key, copy, by, address));
  }

  @Get(':id/thumbnail')
  @Access('signed_in')
  @AnswersWithFile('A small JPEG of a Photo')
  async thumbnail(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const id = await this.api.liveId(documents, key, by);
    await sendFile(response, await this.content.openThumbnail(id), { inline: true });
  }

  @ReadRoute(
    ':id/link',
    ContentLink,
    'A link to the file that works for five minutes without a header',
    'signed_in',
  )
  async link(@Param('id') key: string, @SignedIn() by: Caller): Promise<ContentLink> {
    const id = await this.api.liveId(documents, key, by);
    // A browser cannot show why a download failed, so a file that cannot be opened is refused here.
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
  @CopyParameter()
  async followLink(
    @Param('id') id: string,
    @Query('copy') copy: unknown,
    @Query('token') token: unknown,
    @Query('inline') inline: unknown,
    @Ip() address: string,
    @Res() response: Response,
  ) {
    const by = await this.links.callerOf(token, id);
    await sendFile(response, await this.open(id, copy, by, address), { inline: inline === 'true' });
  }

  /** The download of an ID document is recorded before its file is sent. */
  private async open(key: string, copy: unknown, by: Caller, address: string) {
    if (copy && copy !== 'signed') throw new InvalidInput({ copy: 'Copy can only be signed' });

    const id = await this.api.liveId(documents, key, by);
    const file = await (copy ? this.copies : this.content).open(id);
    if (!file) throw new NotFound('The document has no signed copy');

    try {
      if (await this.content.isIdDocument(id)) {
        await this.trail.downloaded({ id: by.id, address }, id);
      }
      return { ...file, name: maskFor(by, { file_name: file.name }).file_name };
    } catch (error) {
      file.content.destroy();
      throw error;
    }
  }
}
