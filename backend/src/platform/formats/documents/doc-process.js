/* Lists the streams of a compound file, the container of DOC files and of encrypted DOCX files. */

import * as xlsx from '@e965/xlsx';
import { serveParser } from '../serve-parser.js';

/** @type {{ parse(content: Buffer): { FullPaths: string[] } }} */
const compoundFiles = xlsx.CFB;

/**
 * Returns each path below the root entry. A damaged file throws, which ends the process.
 * @param {Buffer} content
 */
function streamPaths(content) {
  const [root = '', ...paths] = compoundFiles.parse(content).FullPaths;
  return paths.map((path) => path.slice(root.length));
}

await serveParser(streamPaths);
