import { t } from '../words';
import { looksLikeSvg } from './recognise-svg';

/** A format that can be shown has a media type; any other has advice for the player. */
export type PictureFormat = { format: string; type: string } | { format: string; advice: string };

const convertIt = (): string => t('Open it in a picture editor and save it as PNG or JPEG.');
const heicAdvice = (): string =>
  t(
    'Export it as JPEG: on an iPhone or iPad, select it in Files and choose Quick Actions, Convert Image. For new photos, choose Most Compatible in Settings, Camera, Formats.',
  );
const pdfAdvice = (): string => t('Export the page as PNG or JPEG, or take a screenshot of it.');
const drawAdvice = (): string => t('Convert it to SVG, PNG or a sprite on RISC OS first.');

const heifBrands = ['heic', 'heix', 'heim', 'heis', 'hevc', 'hevx', 'mif1', 'msf1'];
const bmpHeaderSizes = [12, 16, 40, 52, 56, 64, 108, 124];

/** Goes by content alone, since extensions are often wrong or missing. */
export function recognisePicture(head: Uint8Array): PictureFormat | undefined {
  const start = String.fromCharCode(...head.subarray(0, 64));
  const has = (text: string, at = 0): boolean => start.startsWith(text, at);

  if (has('\x89PNG\r\n\x1a\n')) return { format: 'PNG', type: 'image/png' };
  if (has('\xff\xd8\xff')) return { format: 'JPEG', type: 'image/jpeg' };
  if (has('GIF87a') || has('GIF89a')) return { format: 'GIF', type: 'image/gif' };
  if (has('RIFF') && has('WEBP', 8)) return { format: 'WebP', type: 'image/webp' };
  if (has('ftyp', 4)) return byBrand(start.slice(8, head[3]).match(/.{4}/gs) ?? []);
  if (['II*\0', 'MM\0*', 'II+\0', 'MM\0+'].some((text) => has(text))) {
    return { format: 'TIFF', advice: convertIt() };
  }
  if (has('BM') && bmpHeaderSizes.includes(head[14]) && has('\0\0\0', 15)) {
    return { format: 'BMP', advice: convertIt() };
  }
  if (has('%PDF-')) return { format: 'PDF', advice: pdfAdvice() };
  if (has('Draw') && has('\0\0\0', 5)) return { format: 'RISC OS Draw', advice: drawAdvice() };
  return looksLikeSvg(head) ? { format: 'SVG', type: 'image/svg+xml' } : undefined;
}

/** Films and M4A sounds share this container, and an AVIF lists HEIF's brand beside its own. */
function byBrand(brands: string[]): PictureFormat | undefined {
  if (brands.includes('avif') || brands.includes('avis'))
    return { format: 'AVIF', advice: convertIt() };
  return brands.some((brand) => heifBrands.includes(brand))
    ? { format: 'HEIC', advice: heicAdvice() }
    : undefined;
}
