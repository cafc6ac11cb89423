import { commandOf } from '#platform/define';
import type { DemoContext } from '../../../demo/context.js';
import { templateResource } from './index.js';
import { STARTERS } from './starters.js';

export default function planTemplates({ timeline, billingStart }: DemoContext): void {
  for (const { name, document_type, body } of STARTERS) {
    timeline.on(billingStart, commandOf(templateResource, 'create'), () => ({
      name,
      document_type,
      body,
    }));
  }
}
