import { HttpCode, Inject, Param, Post, type Type } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { capitalise } from '#common/terms';
import {
  Accepts,
  IdInPath,
  ReadRoute,
  RecordsApi,
  Submitted,
  type Resource,
  type Submission,
} from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { action, RecordCommand, ResourceRoutes, type Feature } from '#platform/define';
import { NotFound } from '#platform/errors';
import { ErasurePreview, Erasures, Requires } from '#platform/eventing';
import type { ContactEvent } from '../contacts/contact.js';
import { contactRecord } from '../contacts/record.js';

@Requires('administer')
export class EraseContact extends RecordCommand {}

const ERASED: ContactEvent = { type: 'ContactErased', data: { erased: true } };

export const eraseContact = action(
  EraseContact,
  async (work, { id }, erasures) => {
    const contact = await work.find(contactRecord, id);
    if (!contact) throw new NotFound('Contact not found');

    if (contact.state.erased) await erasures.eraseAgain(work, contact);
    else await erasures.erase(work, contact, ERASED);
    return id;
  },
  { inject: [Erasures] },
);

function erasureController(resource: Resource, command: Type<object>): Type {
  @ResourceRoutes(resource.name)
  class ErasureController {
    @Inject(RecordsApi)
    private readonly api!: RecordsApi;

    @Inject(Erasures)
    private readonly erasures!: Erasures;

    @ReadRoute(
      ':id/erasure-preview',
      ErasurePreview,
      'What erasing them would do to other records',
      'administer',
    )
    async preview(@Param('id') key: string, @SignedIn() by: Caller) {
      return this.erasures.preview(await this.api.visibleId(resource, key, by.role, true));
    }

    @Post(':id/erase')
    @HttpCode(200)
    @IdInPath()
    @Accepts(command)
    @ApiOkResponse({ type: resource.view })
    erase(@Submitted() submission: Submission) {
      return this.api.submit(resource, command, submission);
    }
  }

  // OpenAPI operation ids start with the class name, and must be unique.
  const name = `${capitalise(resource.name)}ErasureController`;
  return Object.defineProperty(ErasureController, 'name', { value: name });
}

/** Adds the routes that erase a person, live or deleted, to a resource of contacts or of other people. */
export function withErasureRoutes<Defined extends Resource & Feature>(
  resource: Defined,
  command: Type<object> = EraseContact,
): Defined {
  const { controllers = [] } = resource;
  return { ...resource, controllers: [...controllers, erasureController(resource, command)] };
}
