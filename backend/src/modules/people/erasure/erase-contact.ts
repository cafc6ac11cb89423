import { Inject } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import {
  Decider,
  Erasures,
  NotFound,
  Requires,
  type Targeted,
  type Work,
} from '../../../platform/index.js';
import type { ContactEvent } from '../contacts/contact.js';
import { contactRecord } from '../contacts/projection.js';

@Requires('administer')
export class EraseContact implements Targeted {
  id!: string;
}

@CommandHandler(EraseContact)
export class EraseContactHandler extends Decider<EraseContact> {
  @Inject(Erasures)
  private readonly erasures!: Erasures;

  protected async decide({ id }: EraseContact, work: Work): Promise<string> {
    const contact = await work.find(contactRecord, id);
    if (!contact) throw new NotFound('Contact not found');
    if (contact.state.erased) {
      await this.erasures.eraseAgain(work, contact);
      return id;
    }

    const event: ContactEvent = { type: 'ContactErased', data: { erased: true } };
    await this.erasures.erase(work, contact, event);
    return id;
  }
}
