import { Controller, Get, HttpCode, Inject, Param, Post, type Type } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { capitalise } from '../../../../../common/terms.js';
import {
  Accepts,
  Access,
  ErasurePreview,
  Erasures,
  IdInPath,
  RecordsApi,
  SignedIn,
  Submitted,
  type Caller,
  type Resource,
  type Submission,
} from '../../../platform/index.js';
import { EraseContact } from './erase-contact.js';

/** The routes that erase the contacts of one resource, deleted ones included. */
export function erasureController(resource: Resource): Type {
  @ApiTags(resource.name)
  @Controller(resource.name)
  class ErasureController {
    @Inject(RecordsApi)
    private readonly api!: RecordsApi;

    @Inject(Erasures)
    private readonly erasures!: Erasures;

    @Get(':id/erasure-preview')
    @Access('administer')
    @IdInPath()
    @ApiOperation({ summary: 'What erasing them would do to other records' })
    @ApiOkResponse({ type: ErasurePreview })
    async preview(@Param('id') key: string, @SignedIn() by: Caller) {
      return this.erasures.preview(await this.api.visibleId(resource, key, by.role, true));
    }

    @Post(':id/erase')
    @HttpCode(200)
    @IdInPath()
    @Accepts(EraseContact)
    @ApiOkResponse({ type: resource.view })
    erase(@Submitted() submission: Submission) {
      return this.api.submit(resource, EraseContact, submission);
    }
  }

  // Operation ids are made of the class's name, and have to differ.
  const name = `${capitalise(resource.name)}ErasureController`;
  return Object.defineProperty(ErasureController, 'name', { value: name });
}
