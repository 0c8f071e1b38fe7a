import { formatList, t } from '../../../../lib/words';
import { encodePng } from '../../../../platform/pictures';
import type { Change } from '../../../../platform/change';
import { freshId } from '../../../../platform/random';
import type { Task } from '../../../../wimp';
import type { Cards, CardSet, CardSetSummary, Picture } from '../../cardsets/card-set';
import { quoted } from '../../cardsets/quoted';
import { unusedName } from '../../cardsets/set-names';
import { drawCard } from '../faces/draw-card';
import { isBuiltIn, setName } from '../../store/built-in-sets';
import {
  isCalled,
  listCardSets,
  namesOf,
  storeCardSets,
  type Revision,
} from '../../store/card-sets';

export interface WantedSet {
  /** The stored set that this was made from, and is to replace. */
  base?: Revision;
  name: string;
  cards: Cards;
}

export interface Kept {
  sets: CardSet[];
  /** The browser would not store them, so only this page has them. */
  isHeld: boolean;
  /** What the player should also be told. */
  remarks: string[];
}

interface Placing {
  name: string;
  /** The new set takes the id of the first. */
  replaces: CardSetSummary[];
  remark?: string;
}

const coverSide = 68;

/** Stores all the sets or none, after asking about each that it would replace. Cancel gives nothing. */
export async function keepSets(
  task: Task,
  wanted: WantedSet[],
  alsoChanges?: Change[],
): Promise<Kept | undefined> {
  const stored = await listCardSets();
  const sets: CardSet[] = [];
  const replaced: CardSetSummary[] = [];
  const remarks: string[] = [];
  for (const set of wanted) {
    const remaining = stored.filter((other) => !replaced.includes(other));
    const placing = await place(task, set, remaining, sets);
    if (!placing) return undefined;
    replaced.push(...placing.replaces);
    if (placing.remark) remarks.push(placing.remark);
    sets.push({
      ...set.cards,
      id: placing.replaces[0]?.id ?? freshId(),
      revision: freshId(),
      name: placing.name,
      pairCount: set.cards.pairs.length,
      cover: await coverOf(set.cards),
    });
  }
  if (task.signal.aborted) return undefined;
  const outcome = await storeCardSets(
    sets,
    replaced,
    () => void keepBeside(task, sets),
    alsoChanges,
  );
  // Another tab changed a set while the questions were open.
  if (outcome === 'refused') return keepSets(task, wanted, alsoChanges);
  const isHeld = outcome === 'held';
  if (isHeld)
    remarks.push(
      t(
        'The browser would not store it, so only this page has it. It will be stored as soon as it can be. To be safe, export it before you close the page.',
      ),
    );
  return { sets, isHeld, remarks };
}

async function place(
  task: Task,
  { base, name }: WantedSet,
  stored: CardSetSummary[],
  alsoNew: CardSetSummary[],
): Promise<Placing | undefined> {
  const own = stored.find(({ id }) => id === base?.id);
  const changed = t(
    '"{name}" has been changed elsewhere since you opened it here. Replace those changes with yours, or keep both as two sets?',
    { name: own?.name ?? name },
  );
  const replacesOwn =
    own && (own.revision === base?.revision || (await askToReplace(task, changed)));
  if (own && replacesOwn === undefined) return undefined;

  const replaces = own && replacesOwn ? [own] : [];
  const others = [...stored.filter((set) => !replaces.includes(set)), ...alsoNew];
  const clash = others.find((set) => isCalled(set, name));
  // A set keeps its name even if a built-in set has taken it since.
  if (!clash || replaces[0]?.name === name) return { name, replaces };
  const beside = { name: nameAmong(others, name), replaces };
  if (clash === own) return beside;
  if (isBuiltIn(clash.id) || alsoNew.includes(clash)) {
    return {
      ...beside,
      remark: t('There is already a card set called "{name}", so both are kept.', {
        name: setName(clash),
      }),
    };
  }
  const replacesClash = await askToReplace(
    task,
    t('There is already a card set called "{name}". Replace it, or keep both?', {
      name: setName(clash),
    }),
  );
  if (replacesClash === undefined) return undefined;
  return replacesClash ? { name, replaces: [...replaces, clash] } : beside;
}

/** Cancel gives nothing. */
async function askToReplace(task: Task, message: string): Promise<boolean | undefined> {
  const replace = t('Replace');
  const answer = await task.ask({ message, buttons: [t('Cancel'), replace, t('Keep both')] });
  return answer && answer.button === replace;
}

/** For sets that waited in memory, while another tab changed what they were to replace. */
async function keepBeside(task: Task, waiting: CardSet[]): Promise<void> {
  const others = await listCardSets();
  const sets = waiting.map((set) => ({ ...set, id: freshId(), name: nameAmong(others, set.name) }));
  await storeCardSets(sets, []);
  const names = formatList(sets.map(({ name }) => quoted(name)));
  await task.report(
    t(
      'Another tab changed a card set before this page could store its own. Both are kept, and {count, plural, one {yours is} other {yours are}} {names}.',
      { count: sets.length, names },
    ),
    'information',
  );
}

function nameAmong(others: CardSetSummary[], wish: string): string {
  return unusedName(wish, namesOf(others));
}

async function coverOf({ pairs }: Cards): Promise<Picture> {
  const bitmap = await drawCard(pairs[0].first, { width: coverSide, height: coverSide });
  return { type: 'image/png', bytes: await encodePng(bitmap), pixelArt: false };
}
