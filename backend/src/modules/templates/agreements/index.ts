import { HttpCode, Post } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation, ApiProperty } from '@nestjs/swagger';
import { TEMPLATE_LIMITS, type TemplateSubject } from '#common/templates';
import {
  ActionRoute,
  IdInPath,
  RecordsApi,
  Submitted,
  type Resource,
  type Submission,
} from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { tasksIn, WorkerPool } from '#platform/jobs';
import { Notes, parseInput, Text, Uuid } from '#platform/records';
import { documentsResource, DocumentView } from '#modules/documents';
import { tenancies } from '#modules/leasing';
import { propertyLeases } from '#modules/portfolio';
import type * as PageImages from '../layout/page-images.js';
import { Drafting } from './drafting.js';
import { MakeAgreement, MakeAgreementHandler } from './make-agreement.js';

const pageImages = tasksIn<typeof PageImages>(import.meta.resolve('../layout/page-images.js'));

class PreviewAgreement {
  @Uuid('Template', { required: true, unless: 'body' }) template_id?: string | null;
  @Text('Name', { max: 100, description: 'For the footer of a `body`' }) name?: string | null;

  @Notes('Text', { max: TEMPLATE_LIMITS.characters, description: 'In place of a saved template' })
  body?: string | null;
}

class MissingValue {
  @ApiProperty({ example: 'tenancy.end_date' }) name!: string;
  @ApiProperty({ example: 'Tenancy: end date' }) label!: string;
  @ApiProperty({ example: 'tenancies', description: 'Where to fill it in' }) resource!: string;
  @ApiProperty({ type: String, format: 'uuid', nullable: true }) id!: string | null;
}

class PageImage {
  @ApiProperty({ description: 'A PNG, as a `data:` URL' }) image!: string;
  @ApiProperty() text!: string;
}

class AgreementPreview {
  @ApiProperty({ format: 'byte', description: 'The file, in base64' }) pdf!: string;
  @ApiProperty({ type: 'integer' }) page_count!: number;
  @ApiProperty({ type: [PageImage], description: 'The first 12' }) pages!: PageImage[];
  @ApiProperty({ type: [MissingValue], description: 'The PDF has their labels in brackets' })
  missing!: MissingValue[];
  @ApiProperty({ type: [String] }) warnings!: string[];
}

function controllerFor(resource: Resource, subject: TemplateSubject, name: string) {
  @ResourceRoutes(resource.name)
  class AgreementController {
    constructor(
      readonly api: RecordsApi,
      readonly drafting: Drafting,
      readonly workers: WorkerPool,
    ) {}

    @ActionRoute('agreement', MakeAgreement, DocumentView, 201)
    make(@Submitted() request: Submission) {
      const submission = { ...request, supplied: { subject } };
      return this.api.submit(resource, MakeAgreement, submission, documentsResource);
    }

    @Post(':id/agreement/preview')
    @Access('write')
    @IdInPath()
    @HttpCode(200)
    @ApiOperation({ summary: 'The PDF that a template would give. Nothing is stored' })
    @ApiBody({ type: PreviewAgreement })
    @ApiOkResponse({ type: AgreementPreview })
    async preview(
      @Submitted() request: Submission,
      @SignedIn() by: Caller,
    ): Promise<AgreementPreview> {
      const id = await this.api.liveId(resource, request.key ?? '', by);
      const { template_id, name, body } = parseInput(PreviewAgreement, request.body);
      const template = body
        ? { name: name ?? 'Preview', body }
        : await this.drafting.readTemplate(template_id ?? '');

      const { signal } = request.context;
      const draft = await this.drafting.draft(template, { subject, id, by, signal });
      const { pdf, page_count, warnings } = draft;
      const missing = draft.missing.map(({ name, label, resource, id }) => ({
        name,
        label,
        resource,
        id,
      }));
      const pages = await this.workers.run(pageImages('drawPageImages'), pdf, signal);
      return { pdf: pdf.toString('base64'), page_count, pages, missing, warnings };
    }
  }
  return Object.defineProperty(AgreementController, 'name', { value: name });
}

/** Make Agreement, on tenancies and on property leases. */
export const agreementsFeature: Feature = {
  controllers: [
    controllerFor(tenancies, 'tenancy', 'TenancyAgreementController'),
    controllerFor(propertyLeases, 'property-lease', 'LeaseAgreementController'),
  ],
  providers: [Drafting, MakeAgreementHandler],
  commandWording: [{ command: MakeAgreement, mainEvent: 'DocumentUploaded', action: 'drafted' }],
};
