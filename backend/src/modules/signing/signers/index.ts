import { applyDecorators, Body, HttpCode, Ip, Post, Res, type Type } from '@nestjs/common';
import {
  ApiBody,
  ApiOkResponse,
  ApiOperation,
  ApiProduces,
  ApiProperty,
  IntersectionType,
} from '@nestjs/swagger';
import type { Response } from 'express';
import {
  MAX_PAGES_TO_SIGN,
  publicTitleOf,
  SIGNER_STATUSES,
  type SignerStatus,
} from '#common/signing';
import { RequestSignal, sendFile } from '#platform/api';
import { Access, RateLimiter } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { NotFound } from '#platform/errors';
import { Dispatcher } from '#platform/eventing';
import { Integer, parseInput, Text } from '#platform/records';
import { Database } from '#platform/storage';
import { DocumentContent, SignedCopies } from '#modules/documents';
import { readLinkHolder, SigningLinks, type LinkHolder } from '../requests/links.js';
import { deadLink, declineToSign, DeclineToSign, signDocument, SignDocument } from './answers.js';
import { PageImages, SigningPage } from './page-images.js';

const WRONG_LINKS = { name: 'wrong signing links', perHour: 30 };
const VISITS = { name: 'signing visits', perHour: 120 };
const PAGES = { name: 'signing pages', perHour: 6 * MAX_PAGES_TO_SIGN };
const DOWNLOADS = { name: 'signing downloads', perHour: 30 };

class SigningToken {
  @Text('Token', { required: true, description: 'What follows the # in the link' }) token!: string;
}

class SignRequest extends IntersectionType(SigningToken, SignDocument) {}

class DeclineRequest extends IntersectionType(SigningToken, DeclineToSign) {}

class PageRequest extends SigningToken {
  @Integer('Page', { required: true, min: 1, max: MAX_PAGES_TO_SIGN }) page!: number;
}

/** All that a signer is told. It has nothing of the other signers, and not the office's own title. */
class SigningState {
  @ApiProperty() name!: string;
  @ApiProperty({ example: 'Tenancy agreement' }) title!: string;
  @ApiProperty({ enum: SIGNER_STATUSES }) status!: SignerStatus;
  @ApiProperty({ type: String, format: 'date-time', nullable: true }) answered_at!: string | null;
  @ApiProperty({ format: 'date-time' }) expires_at!: string;
  @ApiProperty({ type: 'integer' }) page_count!: number;
  @ApiProperty({ description: 'Everybody has signed' }) is_complete!: boolean;
}

function viewOf(signer: LinkHolder): SigningState {
  const { name, status, answered_at, expires_at, page_count } = signer;
  const title = publicTitleOf(signer.document_type);
  const is_complete = signer.request_status === 'completed';
  return { name, title, status, answered_at, expires_at, page_count, is_complete };
}

/** Even a read is a POST, which keeps the token out of every URL and so out of logs. */
const SignerRoute = (path: string, body: Type<object>, summary: string) =>
  applyDecorators(
    Post(path),
    HttpCode(200),
    Access('public'),
    ApiOperation({ summary }),
    ApiBody({ type: body }),
  );

@ResourceRoutes('signing')
class SigningController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly links: SigningLinks,
    private readonly limiter: RateLimiter,
    private readonly pages: PageImages,
    private readonly content: DocumentContent,
    private readonly copies: SignedCopies,
  ) {}

  @SignerRoute('view', SigningToken, 'What a link is for. This does not use it')
  @ApiOkResponse({ type: SigningState })
  async view(@Body() body: unknown, @Ip() address: string) {
    return viewOf(await this.admit(body, address, VISITS));
  }

  @SignerRoute('page', PageRequest, 'One page of the document')
  @ApiOkResponse({ type: SigningPage })
  async page(@Body() body: unknown, @Ip() address: string, @RequestSignal() signal: AbortSignal) {
    const { document_id, page_count } = await this.admitReader(body, address, PAGES);
    const { page } = parseInput(PageRequest, body);
    if (page > page_count) throw new NotFound('Page not found');
    return this.pages.draw(document_id, page - 1, signal);
  }

  @SignerRoute('file', SigningToken, 'The document, or its signed copy once everybody has signed')
  @ApiProduces('application/pdf')
  @ApiOkResponse({ schema: { type: 'string', format: 'binary' } })
  async file(@Body() body: unknown, @Ip() address: string, @Res() response: Response) {
    const { document_id, document_type } = await this.admitReader(body, address, DOWNLOADS);
    const copy = await this.copies.open(document_id);
    const name = `${publicTitleOf(document_type)}${copy ? ' (signed)' : ''}.pdf`;
    await sendFile(response, { ...(copy ?? (await this.content.open(document_id))), name });
  }

  @SignerRoute('sign', SignRequest, 'Sign, with a typed name and perhaps a drawing')
  @ApiOkResponse({ type: SigningState })
  sign(@Body() body: unknown, @Ip() address: string) {
    return this.answer(SignDocument, body, address);
  }

  @SignerRoute('decline', DeclineRequest, 'Decline to sign, which ends the request')
  @ApiOkResponse({ type: SigningState })
  decline(@Body() body: unknown, @Ip() address: string) {
    return this.answer(DeclineToSign, body, address);
  }

  private async answer(command: Type<object>, body: unknown, address: string | undefined) {
    const { id, contact_id } = await this.admit(body, address, VISITS);
    // A server that listens on both IP versions is given IPv4 addresses in IPv6's form.
    const supplied = { signer_id: id, network_address: address?.replace(/^::ffff:/, '') };
    const bySigner = { actor: null, tenantId: contact_id ?? id };
    await this.dispatcher.dispatch(command, body, bySigner, supplied);

    const signer = await readLinkHolder(this.db, id);
    if (!signer) throw deadLink();
    return viewOf(signer);
  }

  private async admit(body: unknown, address = '', limit: typeof VISITS): Promise<LinkHolder> {
    const signer = await this.links.holderOf(this.db, parseInput(SigningToken, body).token);
    // Only wrong links count by address, so that nobody can lock out the flatmates who share theirs.
    await (signer
      ? this.limiter.count(limit, signer.id)
      : this.limiter.count(WRONG_LINKS, address));
    if (!signer) throw deadLink();
    return signer;
  }

  /** Somebody who has declined sees that they did, and no longer the document. */
  private async admitReader(body: unknown, address: string, limit: typeof VISITS) {
    const signer = await this.admit(body, address, limit);
    if (signer.status === 'declined') throw deadLink();
    return signer;
  }
}

/** The routes that anybody with a link can call. */
export const signersFeature: Feature = {
  controllers: [SigningController],
  providers: [signDocument.handler, declineToSign.handler, PageImages],
  commandWording: [
    { command: SignDocument, mainEvent: 'SignerSigned' },
    { command: DeclineToSign, mainEvent: 'SignerDeclined' },
  ],
};
