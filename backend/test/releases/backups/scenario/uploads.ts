import { processed } from '../../../documents.js';
import { aPdf, formWith } from '../../../sample-files.js';
import { sha256 } from '../kept-backups.js';

/** Uploads documents, and records the checksum that each download must have. */
export class Uploads {
  readonly checksums: Record<string, string> = {};

  constructor(private readonly admin) {}

  async upload(entity_type, entity, document_type, name = `${document_type}.pdf`, given?: Buffer) {
    const content = given ?? (await aPdf(name));
    const fields = { entity_type, entity_id: entity.id, document_type };
    const document = await this.admin.create('documents', formWith(name, content, fields));

    this.checksums[`documents/${document.id}/content`] = sha256(content);
    return document;
  }

  /** Uploads a document, and waits until the worker has filed or rejected it. */
  async uploadAndWait(...details: Parameters<Uploads['upload']>) {
    return processed(this.admin, await this.upload(...details));
  }

  /** Drops the checksum of a document whose file is rejected or will be erased. */
  forget({ id }) {
    delete this.checksums[`documents/${id}/content`];
  }

  /** A Photo is not stored as it came, so its checksum is the one that the worker recorded. */
  expectRewritten({ id, checksum }) {
    this.checksums[`documents/${id}/content`] = checksum;
  }

  /** An upload for a record that is yet to be created. */
  async stage(name) {
    const content = await aPdf(name);
    return { ...(await this.admin.create('uploads', formWith(name, content))), content };
  }

  /** Waits until a staged upload has become the entity's document. */
  async expectStaged(entity, { content }) {
    const [document] = await this.admin.list('documents', { filter: { entity_id: entity.id } });
    await processed(this.admin, document);
    this.checksums[`documents/${document.id}/content`] = sha256(content);
  }
}
