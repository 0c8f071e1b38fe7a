import { encodePng } from '../../../../platform/pictures';
import { freshId } from '../../../../platform/random';
import type { Task } from '../../../../wimp';
import type { Cards, CardSet, CardSetSummary, Picture } from '../../cardsets/card-set';
import { unusedName } from '../../cardsets/set-names';
import { drawCard } from '../faces/draw-card';
import { isBuiltIn } from './built-in-sets';
import { listCardSets, storeCardSets } from './library';

export interface WantedSet {
  /** The stored set that this is a new revision of. */
  id?: string;
  name: string;
  cards: Cards;
}

export interface Kept {
  sets: CardSet[];
  /** What the player should also be told. */
  remarks: string[];
}

const coverSide = 68;

/** Stores all the sets or none, after asking about each name in use. Cancel gives nothing. */
export async function keepSets(task: Task, wanted: WantedSet[]): Promise<Kept | undefined> {
  const stored = await listCardSets();
  const sets: CardSet[] = [];
  const replaced: string[] = [];
  const remarks: string[] = [];
  for (const { id, name: wish, cards } of wanted) {
    const others = [
      ...stored.filter((set) => set.id !== id && !replaced.includes(set.id)),
      ...sets,
    ];
    const clash = others.find((set) => set.name.toLowerCase() === wish.toLowerCase());
    const mayReplace = clash && !isBuiltIn(clash.id) && stored.includes(clash);
    const answer = mayReplace ? await askAboutClash(task, clash) : 'Keep both';
    if (!answer) return undefined;
    const old = answer === 'Replace' ? clash : undefined;
    if (old) replaced.push(old.id);
    const name = old
      ? wish
      : unusedName(
          wish,
          others.map((set) => set.name),
        );
    if (clash && !mayReplace)
      remarks.push(`There is already a card set called "${clash.name}", so both are kept.`);
    const summary = {
      id: id ?? old?.id ?? freshId(),
      revision: freshId(),
      name,
      pairCount: cards.pairs.length,
    };
    sets.push({ ...cards, ...summary, cover: await coverOf(cards) });
  }
  if (task.signal.aborted) return undefined;
  if (!(await storeCardSets(sets, replaced))) {
    remarks.push('The browser would not store it, so export it before you close this page.');
  }
  return { sets, remarks };
}

async function askAboutClash(task: Task, { name }: CardSetSummary): Promise<string | undefined> {
  const message = `There is already a card set called "${name}". Replace it, or keep both?`;
  return (await task.ask({ message, buttons: ['Cancel', 'Replace', 'Keep both'] }))?.button;
}

async function coverOf({ pairs }: Cards): Promise<Picture> {
  const bitmap = await drawCard(pairs[0].first, { width: coverSide, height: coverSide });
  return { type: 'image/png', bytes: await encodePng(bitmap), pixelArt: false };
}
