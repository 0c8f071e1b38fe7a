import { roomyCardSide } from '../../cardsets/card-set';
import type { CardFace, CardPair, Cards, CardSize, Picture } from '../../cardsets/card-set';

export type Side = 'first' | 'second';

/** One face of one pair, wherever in the list that pair has got to. */
export interface Place {
  key: number;
  side: Side;
}

interface Contents {
  name: string;
  back?: Picture;
  pairs: (CardPair & { key: number })[];
}

const noCards: Cards = { cardSize: { width: roomyCardSide, height: roomyCardSide }, pairs: [] };

/** A card set while it is being edited. Each change replaces the contents, so saving is one comparison. */
export class SetDraft {
  contents: Contents;
  private saved: Contents;
  private readonly startingSize: CardSize;
  private keys = 0;

  constructor(name: string, { cardSize, back, pairs }: Cards = noCards) {
    this.startingSize = cardSize;
    this.contents = $state.raw({
      name,
      back,
      pairs: pairs.map((pair) => ({ ...pair, key: this.keys++ })),
    });
    this.saved = $state.raw(this.contents);
  }

  get isChanged(): boolean {
    return this.contents !== this.saved;
  }

  get isRenamed(): boolean {
    return this.contents.name !== this.saved.name;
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
    const { back, pairs } = this.contents;
    return { cardSize: this.cardSize, back, pairs: pairs.map(({ key, ...pair }) => pair) };
  }

  change(changes: Partial<Contents>): void {
    this.contents = { ...this.contents, ...changes };
  }

  /** `contents` are those that were stored, which typing may since have overtaken. */
  markSaved(contents: Contents, name: string): void {
    const isLatest = contents === this.contents;
    this.saved = { ...contents, name };
    if (isLatest) this.contents = this.saved;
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
    const added = faces.map((first) => ({ first, key: this.keys++ }));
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
      pair.key === key ? { key, first: (side === 'first' && pair.second) || pair.first } : pair,
    );
    this.change({ pairs });
  }
}
