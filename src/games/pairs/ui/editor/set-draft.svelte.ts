import { cardsOf, facesOf, roomyCardSide } from '../../cardsets/card-set';
import type { CardFace, CardPair, Cards, CardSet, CardSize } from '../../cardsets/card-set';
import { withPairIds } from '../../cardsets/fingerprint';
import { wordCardSize } from '../../cardsets/word-lists/word-list';
import type { UnsavedSet } from '../../store/drafts';

export type Side = 'first' | 'second';

/** One face of one pair, wherever in the list that pair has got to. */
export interface Place {
  key: number;
  side: Side;
}

type Contents = Omit<UnsavedSet, 'cardSize' | 'base'>;

const noCards: Cards = { cardSize: { width: roomyCardSide, height: roomyCardSide }, pairs: [] };

function baseOf({ id, revision, name }: CardSet): UnsavedSet['base'] {
  return { id, revision, name };
}

/** A card set while it is being edited. Each change replaces `contents`, which `isChanged` relies on. */
export class SetDraft {
  contents: Contents;
  /** The stored set as this draft last saw it, once there is one. */
  base: UnsavedSet['base'];
  private saved: Contents;
  private startingSize: CardSize;
  private keys = 0;

  constructor(name: string, set?: CardSet) {
    const { cardSize, back, spoken, languages, pairs } = withPairIds(set ?? noCards);
    this.base = $state.raw(set && baseOf(set));
    this.startingSize = $state.raw(cardSize);
    this.contents = $state.raw({
      name,
      back,
      spoken,
      languages,
      pairs: pairs.map((pair) => this.keyed(pair)),
    });
    this.saved = $state.raw(this.contents);
  }

  static resumed({ base, cardSize, ...contents }: UnsavedSet): SetDraft {
    const draft = new SetDraft(contents.name);
    Object.assign(draft, { base, contents, startingSize: cardSize });
    draft.keys = Math.max(-1, ...contents.pairs.map(({ key }) => key)) + 1;
    return draft;
  }

  get unsaved(): UnsavedSet {
    return { ...this.contents, cardSize: this.startingSize, base: this.base };
  }

  get isChanged(): boolean {
    return this.contents !== this.saved;
  }

  get isRenamed(): boolean {
    return this.contents.name !== this.base?.name;
  }

  get hasSuggestedName(): boolean {
    return !this.base && this.contents.name === this.saved.name;
  }

  /** A set that was made from a list has wide cards, and is edited a pair to a line. */
  get isList(): boolean {
    const { width, height } = this.startingSize;
    const faces = facesOf(this.contents);
    const hasWords = faces.length === 0 || faces.some((face) => 'text' in face);
    return hasWords && width === wordCardSize.width && height === wordCardSize.height;
  }

  useWordCards(): void {
    this.startingSize = wordCardSize;
  }

  /** Without the text cards that were added and never typed in. */
  get filledPairs(): Contents['pairs'] {
    return this.contents.pairs.filter((pair) =>
      facesOf({ pairs: [pair] }).some((face) => !('text' in face) || face.text || face.sound),
    );
  }

  keyed(pair: CardPair): Contents['pairs'][number] {
    return { ...pair, key: this.keys++ };
  }

  /** A set that began as small sprites grows, in the same shape, once it has a photo or a word. */
  get cardSize(): CardSize {
    const { width, height } = this.startingSize;
    const needsRoom = this.contents.pairs
      .flatMap(({ first, second = first }) => [first, second])
      .some((face) => 'text' in face || face.picture.type === 'image/jpeg');
    const scale = needsRoom ? Math.max(1, Math.round(roomyCardSide / Math.max(width, height))) : 1;
    return { width: width * scale, height: height * scale };
  }

  get cards(): Cards {
    const pairs = this.contents.pairs.map(({ key, ...pair }) => pair);
    return cardsOf({ ...this.contents, cardSize: this.cardSize, pairs });
  }

  change(changes: Partial<Contents>): void {
    this.contents = { ...this.contents, ...changes };
  }

  /** From then on each pair is the same one to a lesson, however it is reworded. */
  pinPairIds(): void {
    if (this.contents.pairs.every(({ id }) => id)) return;
    const { pairs } = withPairIds(this.cards);
    this.change({ pairs: this.contents.pairs.map((pair, n) => ({ ...pair, id: pairs[n].id })) });
  }

  /** `contents` are those that were stored. The player may have typed more since. */
  markSaved(contents: Contents, set: CardSet): void {
    const { name } = set;
    this.base = baseOf(set);
    const isLatest = contents === this.contents;
    this.saved = { ...contents, name };
    if (isLatest) this.contents = this.saved;
    else if (this.contents.name === contents.name) this.change({ name });
  }

  faceAt({ key, side }: Place): CardFace | undefined {
    return this.contents.pairs.find((pair) => pair.key === key)?.[side];
  }

  get places(): Place[] {
    return this.contents.pairs.flatMap(({ key, second }): Place[] =>
      second
        ? [
            { key, side: 'first' },
            { key, side: 'second' },
          ]
        : [{ key, side: 'first' }],
    );
  }

  /** Gives the key of the last. */
  add(faces: CardFace[]): number {
    const added = faces.map((first) => this.keyed({ first }));
    if (added.length > 0) this.change({ pairs: [...this.contents.pairs, ...added] });
    return this.keys - 1;
  }

  put({ key, side }: Place, face: CardFace): void {
    const pairs = this.contents.pairs.map((pair) =>
      pair.key === key ? { ...pair, [side]: face } : pair,
    );
    this.change({ pairs });
  }

  update(place: Place, changes: Partial<CardFace>): void {
    const face = this.faceAt(place);
    if (face) this.put(place, { ...face, ...changes } as CardFace);
  }

  removePair(key: number): void {
    this.change({ pairs: this.contents.pairs.filter((pair) => pair.key !== key) });
  }

  /** The other face is left to match itself. */
  removeFace({ key, side }: Place): void {
    const pairs = this.contents.pairs.map((pair) =>
      pair.key === key
        ? { key, id: pair.id, first: (side === 'first' && pair.second) || pair.first }
        : pair,
    );
    this.change({ pairs });
  }
}
