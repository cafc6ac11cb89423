import { requestFile, saveToDevice } from './files';
import { withAccessToken } from './session/session';

/** A route's response as a file. A plain link or image could not carry the access token. */
export const fetchFile = (path: string) => withAccessToken((token) => requestFile(path, token));

/** Downloads a route's response as a file. */
export const saveFile = async (path: string) => saveToDevice(await fetchFile(path));
