import { TEMPLATE_DOCUMENT_TYPES } from '#common/templates';
import { choiceFilter } from '#platform/api';
import { defineResource } from '#platform/define';
import { EditorController } from './editor-controller.js';
import { readBody, subjectOf, templateRecord } from './template.js';

export const templateResource = defineResource(templateRecord, {
  filters: { document_type: choiceFilter('document_type', TEMPLATE_DOCUMENT_TYPES) },
  derive(work, given, before) {
    const { body: text = '', document_type = '' } = { ...before?.state, ...given };
    const { body, fields, warnings } = readBody(text);
    for (const warning of warnings) work.warn(warning);

    const made_for = subjectOf([...fields], document_type);
    return given.body ? { body, made_for } : { made_for };
  },
  controllers: [EditorController],
});
