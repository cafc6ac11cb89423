import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';

/** The files of a ZIP, by path and in their order. */
export async function unzip(content) {
  const zip = await promisify(yauzl.fromBuffer)(content, { lazyEntries: true });
  const open = promisify(zip.openReadStream.bind(zip));
  const files = {};

  await new Promise((resolve, reject) => {
    zip.on('end', resolve).on('error', reject);
    zip.on('entry', (entry) => {
      open(entry)
        .then(async (stream) => (files[entry.fileName] = await buffer(stream)))
        .then(() => zip.readEntry(), reject);
    });
    zip.readEntry();
  });
  return files;
}
