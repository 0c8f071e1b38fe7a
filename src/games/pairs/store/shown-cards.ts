import { ENGLISH, languageInUse, translate } from '../../../lib/words';
import {
  cardsOf,
  numberedName,
  type CardFace,
  type Cards,
  type CardSet,
} from '../cardsets/card-set';
import { contexts } from '../cardsets/names-file';
import { namesIn, picturesFolderOf } from './built-in-files';
import { folderOfSet, isBuiltIn } from './built-in-sets';

/**
 * Cards as they are shown and spoken, which are not for storing. A built-in picture's name is
 * translated each time it is read, so it follows a change of language and nothing has to restart.
 */
export function shownCards(cards: Cards, setId = ''): Cards {
  if (!isBuiltIn(setId)) return cards;
  const folder = picturesFolderOf(folderOfSet(setId));
  const names = namesIn(folder, 'names').flat();

  function translated(stored: string): string {
    const name = names.find(({ english }) => english === stored);
    if (name) return translate(name.message, name.values, contexts.card(folder));
    return /^\d+$/.test(stored) ? numberedName(Number(stored)) : stored;
  }

  return withFaces(cards, (face) =>
    'text' in face
      ? face
      : {
          ...face,
          get name() {
            return translated(face.name);
          },
        },
  );
}

export function cardsOnTable({ cards, cardSet }: { cards: Cards; cardSet: { id: string } }): Cards {
  return shownCards(cards, cardSet.id);
}

/** A copy has the names that were on show, and they are the player's own from then on. */
export function copiedCards(set: CardSet): Cards {
  const copy = withFaces(shownCards(set, set.id), (face) => ({ ...face }));
  return isBuiltIn(set.id) ? saidIn(languageInUse().tag, copy) : copy;
}

/** An exported built-in set is the same in every language. */
export function exportedCards(set: CardSet): Cards {
  return isBuiltIn(set.id) ? saidIn(ENGLISH.tag, set) : set;
}

/** Names that no longer follow the desktop's language must not take its voice. */
function saidIn(tag: string, cards: Cards): Cards {
  return cards.spoken
    ? { ...cards, languages: { first: tag, second: tag, ...cards.languages } }
    : cards;
}

function withFaces(cards: Cards, change: (face: CardFace) => CardFace): Cards {
  const pairs = cards.pairs.map(({ first, second }) => ({
    first: change(first),
    ...(second && { second: change(second) }),
  }));
  return cardsOf({ ...cards, pairs });
}
