import type { Feature } from '#platform/define';
import { restoreConflict, type DeletionRule, type ErasureRule } from '#platform/eventing';
import { describeRecord, displayIdOf, type DomainEvent } from '#platform/records';
import type { Document } from '../records/document.js';
import { documentRecord } from '../records/record.js';
import { planDocumentErasure, type Outcome } from './erasure-plan.js';

const erasureRule: ErasureRule = {
  async effects(work, person) {
    const plan = await planDocumentErasure(work, person.id);
    const having = (wanted: Outcome) =>
      plan.filter(({ outcome }) => outcome === wanted).map(({ document }) => document);

    return {
      goes: [
        ...having('removed').map(
          (document) =>
            `The ${document.state.document_type === 'Photo' ? 'photo' : 'ID document'} ${describeRecord(document)}`,
        ),
        ...having('renamed').map(
          (document) => `The title and file name of ${describeRecord(document)}`,
        ),
      ],
      stays: [
        ...having('renamed').map(
          (document) => `The file of ${displayIdOf(document)}, with whatever it says of them`,
        ),
        ...having('unclear').map(
          (document) =>
            `The ID document ${describeRecord(document)}, which names nobody. If it is theirs, first put their name in its title`,
        ),
      ],
    };
  },

  async onErase(work, person) {
    for (const { document, outcome } of await planDocumentErasure(work, person.id)) {
      if (outcome === 'unclear') continue;

      const { id, state, deleted } = document;
      const type = outcome === 'removed' ? 'DocumentErased' : 'DocumentNameErased';
      work.record(documentRecord, id, [{ type, data: { contact_id: person.id } }]);
      if (outcome === 'removed' && !deleted) {
        work.record<Document, DomainEvent>(documentRecord, id, [
          { type: 'DocumentDeleted', data: { deleted_with: id } },
        ]);
      }

      // A staged upload keeps its file's name for a day after it has become a document.
      await work.db.deleteFrom('uploads').where('id', '=', state.file_id).execute();
    }
  },
};

const keepErasedDeleted: DeletionRule<Document> = {
  type: documentRecord,

  onRestore(_work, document) {
    if (document.state.erased) throw restoreConflict(document, 'its file has been erased');
    return Promise.resolve();
  },
};

export const documentErasureFeature: Feature = {
  erasureRules: [erasureRule],
  deletionRules: [keepErasedDeleted],
};
