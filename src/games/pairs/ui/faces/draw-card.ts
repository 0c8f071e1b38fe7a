import { t } from '../../../../lib/words';
import { newCanvas, penOn, type Pen } from '../../../../platform/canvas';
import { loadPicture } from '../../../../platform/pictures';
import { colourOf } from '../../../../wimp';
import type { CardSize, Picture } from '../../cardsets/card-set';
import { FileError } from '../../../../lib/file-error';
import type { Bitmap } from '../../cardsets/from-sprites';
import { directionOf, cardFont, layOutText } from './text-layout';
import { emblem } from './plain-back';

export type Shown = { picture: Picture } | { text: string };

/** A card as the board shows it, in pixels. With nothing to show, it is the plain back. */
export async function drawCard(shown: Shown | undefined, size: CardSize): Promise<Bitmap> {
  const { width, height } = size;
  const pen = penOn(newCanvas(width, height));
  if (!pen) throw new FileError(t('The browser has no memory left to draw the cards.'));
  pen.fillStyle = pen.strokeStyle = colourOf('--pairs-card-ink');
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = colourOf('--pairs-card');
  pen.fillRect(1, 1, width - 2, height - 2);
  if (!shown) drawPlainBack(pen, size);
  else if ('text' in shown) drawText(pen, shown.text, size);
  else await drawPicture(pen, shown.picture, size);
  return { width, height, pixels: pen.getImageData(0, 0, width, height).data };
}

function drawPlainBack(pen: Pen, { width, height }: CardSize): void {
  const scale = (Math.min(width, height) - 8) / emblem.side;
  pen.fillStyle = colourOf('--pairs-back');
  pen.fillRect(4, 4, width - 8, height - 8);
  pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
  pen.fillStyle = colourOf('--pairs-back-disc');
  pen.arc(0, 0, emblem.radius, 0, 2 * Math.PI);
  pen.fill();
  const star = new Path2D(emblem.star);
  pen.fillStyle = pen.strokeStyle = colourOf('--pairs-back-star');
  pen.lineWidth = emblem.starEdge;
  pen.lineJoin = 'round';
  pen.fill(star);
  pen.stroke(star);
}

function drawText(pen: Pen, text: string, size: CardSize): void {
  const { fontSize, lines } = layOutText(text, size);
  Object.assign(pen, {
    font: `${fontSize}px ${cardFont}`,
    fillStyle: colourOf('--pairs-card-ink'),
    direction: directionOf(text),
    textAlign: 'center',
  });
  for (const line of lines) pen.fillText(line.text, size.width / 2, line.y);
}

async function drawPicture(pen: Pen, picture: Picture, card: CardSize): Promise<void> {
  const image = await loadPicture(picture);
  if (!image) return;
  const natural = {
    width: image.naturalWidth || card.width,
    height: image.naturalHeight || card.height,
  };
  const scale = Math.min(card.width / natural.width, card.height / natural.height);
  const [width, height] = [natural.width * scale, natural.height * scale];
  pen.imageSmoothingEnabled = !picture.pixelArt || scale < 1;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, (card.width - width) / 2, (card.height - height) / 2, width, height);
  if (!picture.pixelArt) pen.strokeRect(0.5, 0.5, card.width - 1, card.height - 1);
}
