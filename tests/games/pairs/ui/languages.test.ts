import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { cardNameExtractor } from '../../../../scripts/card-name-extractor.js';
import { compileCatalog } from '../../../../scripts/compile-catalog.js';
import { pairs } from '../../../../src/games/pairs';
import { facesOf } from '../../../../src/games/pairs/cardsets/card-set';
import { listCsv } from '../../../../src/games/pairs/cardsets/exporting/list-csv';
import { ownZip } from '../../../../src/games/pairs/cardsets/exporting/own-zip';
import { writeLink } from '../../../../src/games/pairs/cardsets/links/link';
import { builtInSets, setName } from '../../../../src/games/pairs/store/built-in-sets';
import { loadCardSet } from '../../../../src/games/pairs/store/card-sets';
import { playerName, storedName } from '../../../../src/games/pairs/store/player-names';
import {
  copiedCards,
  exportedCards,
  shownCards,
} from '../../../../src/games/pairs/store/shown-cards';
import { fromOriginal } from '../../../../src/games/pairs/ui/choices/from-original';
import { SetLink } from '../../../../src/games/pairs/ui/sharing/set-link.svelte';
import { ENGLISH, useLanguage } from '../../../../src/lib/words';
import { launch, playing, quitAndForgetAll, reload } from '../../../support/sessions';
import { game } from '../cardsets/links/sample-links';

vi.mock('../../../../src/platform/languages', () => ({
  offeredLanguages: ['en', 'de', 'fr'],
  fetchCatalog: async (tag) => (tag === 'en' ? undefined : marked(tag).catalog),
}));
vi.stubGlobal(
  'fetch',
  async (address) => new Response(readFileSync(`.${decodeURI(address.split('?')[0])}`)),
);
afterAll(() => vi.unstubAllGlobals());
afterEach(async () => {
  useLanguage(ENGLISH);
  await quitAndForgetAll();
  sessionStorage.clear();
});

const messages = [
  { message: 'Player {number}' },
  { message: 'Forgetful', context: 'name of a computer opponent' },
];
for (const path of readdirSync('cardsets', { recursive: true }).filter(cardNameExtractor.match)) {
  cardNameExtractor.extract(path, readFileSync(`cardsets/${path}`, 'utf8'), (found) =>
    messages.push(found),
  );
}

/** A language that puts its tag before each of those messages. */
function marked(tag) {
  const translated = messages.map((each) => ({ ...each, translation: `${tag} ${each.message}` }));
  return { tag, formats: tag, catalog: compileCatalog(translated) };
}

const firstWord = ({ game: { setUp } }) => [
  setUp.cards.pairs[0].second.text,
  setUp.cards.languages.second,
];

test.each(builtInSets)('every name in $name follows a change of language', async ({ id }) => {
  const set = await loadCardSet(id);
  const [stored, shown] = [set, shownCards(set, id)].map((cards) =>
    facesOf(cards).filter((face) => face.picture),
  );
  useLanguage(marked('de'));
  expect(setName(set)).toBe(`de ${set.name}`);
  expect(shown.map(({ name }) => name)).toEqual(
    stored.map(({ name }) => (/^\d+$/.test(name) ? name : `de ${name}`)),
  );
});

test("a set of the player's own keeps its names, even a built-in set's", async () => {
  const own = { ...(await loadCardSet('built-in:Pictures')), id: 'own' };
  useLanguage(marked('de'));
  expect([setName(own), shownCards(own, own.id).pairs[0].first.name]).toEqual(['Pictures', 'Dog']);
});

test('a game, the choices, a link and the exports are the same in any language', async () => {
  async function kept(language) {
    useLanguage(language);
    const session = await launch(pairs);
    await session.choices.save({ cardSet: 'built-in:Sums' });
    await session.newGame();
    const { layout, ...setUp } = session.game.setUp;
    const set = await session.own.load('built-in:Sums');
    const { address } = new SetLink(set, session.choices.current, 'pairs');
    await session.openLink(address.split('=')[1]);
    const zip = await ownZip(set.name, exportedCards(set), new Date(2000, 1));
    const all = [
      setUp,
      session.choices.saved,
      address,
      session.game.setUp.sharedName,
      listCsv(set),
      zip.join(),
    ];
    await quitAndForgetAll();
    sessionStorage.clear();
    return all;
  }
  expect(await kept(marked('de'))).toEqual(await kept(ENGLISH));
});

test('a copy keeps the names that were on show, and their voice', async () => {
  useLanguage(marked('de'));
  const copy = copiedCards(await loadCardSet('built-in:Letters'));
  useLanguage(ENGLISH);
  expect([copy.pairs[0].first.name, copy.languages.first]).toEqual(['de Letter A', 'de']);
});

test('a usual name is stored as one name in every language, and any other as typed', () => {
  useLanguage(marked('de'));
  const stored = ['Player 3', 'Forgetful', 'Sam', 'constructor'];
  const shown = stored.map(playerName);
  expect(shown).toEqual(['de Player 3', 'de Forgetful', 'Sam', 'constructor']);
  expect(shown.map(storedName)).toEqual(stored);
});

test.each(['letters', 'de Letters'])("the original's Choices file may name the set %s", (name) => {
  useLanguage(marked('de'));
  expect(fromOriginal({ CardSprites: name }, builtInSets).values.cardSet).toBe('built-in:Letters');
});

test("Words is dealt in the desktop's language, or the picked one, and a game keeps its own", async () => {
  const first = await launch(pairs);
  await first.choices.save({ cardSet: 'built-in:Words' });
  await first.newGame();
  expect(firstWord(first)).toEqual(['dog', 'en-GB']);
  useLanguage(marked('de'));
  await first.newGame();
  expect(firstWord(first)).toEqual(['de dog', 'de']);
  await first.choices.save({ wordLanguage: 'fr' });
  await first.newGame();
  playing(first).make([{ type: 'turn', card: 0 }]);
  await first.choices.save({ wordLanguage: 'en' });
  expect(firstWord(await reload(first, 'main'))).toEqual(['fr dog', 'fr']);
});

test("a link to Words brings its language, whatever the pupil's choice", async () => {
  const session = await launch(pairs);
  const set = await session.own.load('built-in:Words');
  const linkIn = (wordLanguage) =>
    new SetLink(set, { ...session.choices.current, wordLanguage }, 'pairs').address.split('=')[1];
  await session.choices.save({ wordLanguage: 'de' });
  await session.openLink(linkIn('fr'));
  expect(firstWord(session)).toEqual(['fr dog', 'fr']);
  playing(session).make([{ type: 'turn', card: 0 }]);
  await session.openLink(linkIn(''));
  expect(firstWord(session)).toEqual(['dog', 'en-GB']);

  const report = vi.spyOn(session.task, 'report').mockResolvedValue();
  await session.openLink(writeLink({ way: game, set: { builtIn: 'Words', wordLanguage: 'cy' } }));
  expect(report).toHaveBeenCalledWith(expect.stringContaining('does not have'));
});
