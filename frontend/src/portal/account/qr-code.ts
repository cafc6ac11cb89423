import { create } from 'qrcode';
import { saveToDevice } from '../../api/files';
import { FONT_FAMILY } from '../../ui/theme/fonts';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

const MODULE_PIXELS = 14;
const LINE_PIXELS = 54;

/** The dark modules as an SVG path, in a square of `size`. */
export function qrCodeOf(text: string) {
  const { size, data } = create(text).modules;
  const squares = Array.from(data, (isDark, index) =>
    isDark
      ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`
      : '',
  );
  return { size: size + 2 * QUIET_ZONE, path: squares.join('') };
}

async function drawPicture(text: string, captions: string[]): Promise<Blob> {
  const { size, path } = qrCodeOf(text);
  const width = size * MODULE_PIXELS;
  const height = width + captions.length * LINE_PIXELS + QUIET_ZONE * MODULE_PIXELS;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser cannot draw');

  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.fillStyle = 'black';
  context.textAlign = 'center';
  context.textBaseline = 'top';
  context.font = `600 36px ${FONT_FAMILY}`;
  captions.forEach((line, index) =>
    context.fillText(line, width / 2, width + index * LINE_PIXELS, width * 0.9),
  );
  context.scale(MODULE_PIXELS, MODULE_PIXELS);
  context.fill(new Path2D(path));

  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The browser cannot draw')))),
  );
}

export async function saveQrCode(name: string, text: string, captions: string[]) {
  const file = new File([await drawPicture(text, captions)], name, { type: 'image/png' });

  // An iPhone downloads to Files, where a bank's app does not look. Its share sheet saves to Photos.
  const isIphone = navigator.userAgent.includes('iPhone');
  if (!isIphone || !navigator.canShare?.({ files: [file] })) return saveToDevice(file);
  await navigator.share({ files: [file] }).catch((error: Error) => {
    if (error.name !== 'AbortError') saveToDevice(file);
  });
}
