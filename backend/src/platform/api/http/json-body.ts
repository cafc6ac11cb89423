import { isUtf8 } from 'node:buffer';
import express, { type RequestHandler } from 'express';
import { InvalidInput, TooLarge, UnsupportedType } from '../../errors.js';

const parse = express.json({
  limit: '1mb',
  // Decoding would replace bad bytes, and so store text that nobody sent.
  verify: (_request, _response, bytes) => {
    if (!isUtf8(bytes)) throw new Error('Not UTF-8');
  },
});

/** The parser's own messages quote the body, which may hold a password. */
function explain({ status }: { status?: number }): Error {
  if (status === 413) {
    const message = 'The body must be 1 MB or less';
    return new TooLarge(message, { body: message });
  }
  if (status === 415) return new UnsupportedType('The body must be JSON in UTF-8');
  return new InvalidInput({ body: 'The body is not valid JSON' });
}

export const jsonBody: RequestHandler = (request, response, next) => {
  parse(request, response, (error?: unknown) => next(error ? explain(error) : undefined));
};
