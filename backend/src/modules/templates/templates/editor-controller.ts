import { Controller, HttpCode, Post, Req } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProperty, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { LEASE_FILE_TYPES } from '#common/files';
import {
  TEMPLATE_DOCUMENT_TYPES,
  TEMPLATE_LIMITS,
  TEMPLATE_SUBJECTS,
  type TemplateSubject,
} from '#common/templates';
import { AcceptsFile, readDocx, ReadRoute, receiveFile } from '#platform/api';
import { Access } from '#platform/auth';
import { InvalidInput } from '#platform/errors';
import { CATALOGUE, needsTenancy, TODAY } from '../fields/catalogue.js';
import { cleanBody } from '../markup/clean.js';
import { TemplateError } from '../markup/html.js';
import { STARTERS } from './starters.js';
import type { TemplateFields } from './template.js';

class TemplateField {
  @ApiProperty({ example: 'tenant.name' }) name!: string;
  @ApiProperty({ example: 'Tenant' }) group!: string;
  @ApiProperty({ example: 'Tenant: name' }) label!: string;
  @ApiProperty({ example: '{{ tenant.name }}', description: 'What to write' }) text!: string;
  @ApiProperty({ enum: TEMPLATE_SUBJECTS, nullable: true, description: 'Null if it suits both' })
  made_for!: TemplateSubject | null;
}

class TemplateStarter {
  @ApiProperty() name!: string;
  @ApiProperty() summary!: string;
  @ApiProperty({ enum: TEMPLATE_DOCUMENT_TYPES }) document_type!: TemplateFields['document_type'];
  @ApiProperty() body!: string;
}

class WordFileForm {
  @ApiProperty({ type: 'string', format: 'binary' }) file!: string;
}

class WordFileText {
  @ApiProperty({ description: "The file's name, without its extension" }) name!: string;
  @ApiProperty({ description: 'HTML. Its fields are checked when it is saved' }) body!: string;
  @ApiProperty({ type: [String], description: 'What was left out or changed' }) warnings!: string[];
}

function madeFor(name: string): TemplateSubject | null {
  // The late fee is what tenants are charged.
  if (needsTenancy(name) || name === 'operator.late_fee') return 'tenancy';
  return name.startsWith('lease.') ? 'property-lease' : null;
}

function offeredFields(): TemplateField[] {
  const listed = CATALOGUE.flatMap(({ name: prefix, label: group, isList, fields }) => {
    if (!isList) {
      return Object.entries(fields).map(([key, { label }]) => {
        const name = `${prefix}.${key}`;
        return { name, group, label: `${group}: ${label}`, text: `{{ ${name} }}` };
      });
    }
    const item = prefix.slice(0, -1);
    const text = `{% for ${item} in ${prefix} %}{{ ${item}.${Object.keys(fields)[0]} }} {% endfor %}`;
    return { name: prefix, group: 'Repeat', label: `For each ${group.toLowerCase()}`, text };
  });
  const today = {
    name: TODAY.name,
    label: TODAY.label,
    group: 'Date',
    text: `{{ ${TODAY.name} }}`,
  };
  return [today, ...listed].map((field) => ({ ...field, made_for: madeFor(field.name) }));
}

/** What an editor of templates starts from. */
@ApiTags('templates')
@Controller()
export class EditorController {
  @ReadRoute(
    'template-fields',
    [TemplateField],
    'The merge fields and lists that a template can use',
  )
  fields(): TemplateField[] {
    return offeredFields();
  }

  @ReadRoute(
    'template-starters',
    [TemplateStarter],
    'Example templates, which are not legal advice',
  )
  starters(): TemplateStarter[] {
    return STARTERS;
  }

  @Post('templates/from-word')
  @Access('write')
  @HttpCode(200)
  @ApiOperation({ summary: "A DOCX file's text, for a new template. Nothing is stored" })
  @AcceptsFile(WordFileForm)
  @ApiOkResponse({ type: WordFileText })
  async fromWord(@Req() request: Request): Promise<WordFileText> {
    // A PDF or a DOC is let in, so that its refusal can say what to do.
    const { file } = await receiveFile(request, { types: LEASE_FILE_TYPES });
    const { html, notes } = await readDocx(file, TEMPLATE_LIMITS.characters);
    try {
      const { body, warnings } = cleanBody(html);
      if (!body) throw new TemplateError('The Word file has no text. A scan is only a picture');
      return {
        name: file.name.replace(/\.docx$/i, '').slice(0, 100),
        body,
        warnings: [...notes, ...warnings],
      };
    } catch (error) {
      throw error instanceof TemplateError ? new InvalidInput({ file: error.message }) : error;
    }
  }
}
