import { type Detail, IMAGE_WIDTHS } from '../agreement/terms.ts';

const QUALITY = 0.5;
/** How many of the page's pixels make one blurred pixel, at least. At 15 a 48 px headline can still be guessed. */
const LEAST_BLUR = 20;

/** `tabWidth` is in the page's pixels, of which a dense screen draws each with several of its own. */
export async function shrink(dataUrl: string, detail: Detail, tabWidth?: number): Promise<Uint8Array<ArrayBuffer>> {
  const full = await createImageBitmap(await (await fetch(dataUrl)).blob());
  const widest = detail === 'blurred' ? (tabWidth || full.width) / LEAST_BLUR : full.width;
  const width = Math.ceil(Math.min(IMAGE_WIDTHS[detail], widest));
  const canvas = new OffscreenCanvas(width, Math.ceil((full.height * width) / full.width));
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) throw new Error('No canvas is available');
  context.imageSmoothingQuality = 'high';
  context.drawImage(full, 0, 0, canvas.width, canvas.height);
  full.close();
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY })).arrayBuffer());
}
