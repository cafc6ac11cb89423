import { RecordCommand } from '#platform/define';
import { Requires } from '#platform/eventing';
import { Reference, Text, type ReferenceOptions } from '#platform/records';
import { tenancyRecord } from '#modules/leasing';

export const TenancyReference = (options?: ReferenceOptions) =>
  Reference('Tenancy', tenancyRecord, { required: 'Must select a tenancy', ...options });

/** The base of a command about one record for which staff must give a reason. */
@Requires('post')
export class CommandWithReason extends RecordCommand {
  @Text('Reason', { required: true }) reason!: string;
}
