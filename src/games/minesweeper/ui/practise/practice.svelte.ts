import { anyOf } from '../../../../lib/chance';
import { freshRandom } from '../../../../platform/random';
import { unlessUnreadable } from '../../../../platform/record-store';
import { dayAt, momentOf, numberOf } from '../../rules/daily/calendar';
import {
  dueDrills,
  emptyDeck,
  patternsToDrill,
  setSize,
  withTry,
  type Outcome,
} from '../../solver/drills/deck';
import {
  answerOf,
  drillId,
  shortestSide,
  turningsOf,
  type CausedDrill,
} from '../../solver/drills/drill';
import type { PatternId } from '../../solver/patterns/patterns';
import { changeDeck, deckId, decks } from '../../store/drills';
import { DrillGame } from './drill-game.svelte';

type Generate = (patterns: PatternId[]) => Promise<CausedDrill[]>;

const hasAnswer = (drill: CausedDrill): boolean => answerOf(drill).squares.length > 0;
const today = (): number => numberOf(dayAt(momentOf(new Date())));

/** Sets of drills, one after another. Each try is stored as it ends. */
export class Practice {
  drills: readonly CausedDrill[] = $state.raw([]);
  outcomes: readonly Outcome[] = $state.raw([]);
  /** None once the set is over. */
  game?: DrillGame = $state.raw();
  private storing?: Promise<unknown>;
  private dealing?: Promise<void>;

  constructor(private readonly generate: Generate) {}

  /** Starts a set: these drills, then those that are due, then made ones. */
  deal(first: readonly CausedDrill[] = []): Promise<void> {
    // A second deal would arrive later, and replace a set that has been begun.
    return (this.dealing ??= this.dealSet(first).finally(() => (this.dealing = undefined)));
  }

  private async dealSet(first: readonly CausedDrill[]): Promise<void> {
    await this.storing;
    const deck = (await unlessUnreadable(decks.get(deckId))) ?? emptyDeck;
    const own = [...first, ...dueDrills(deck, today())]
      .filter(hasAnswer)
      .filter((drill, n) => n < first.length || !first.map(drillId).includes(drillId(drill)))
      .slice(0, setSize);
    const patterns = patternsToDrill(deck, setSize - own.length);
    this.drills = [...own, ...(patterns.length > 0 ? await this.generate(patterns) : [])];
    this.outcomes = [];
    this.next();
  }

  /** Goes on with a set that was left unfinished today, or else starts one. */
  async resume(): Promise<void> {
    const set = (await unlessUnreadable(decks.get(deckId)))?.set;
    const isUnfinished = set?.day === today() && set.outcomes.length < set.drills.length;
    if (!isUnfinished || !set.drills.every(hasAnswer)) return this.deal();
    this.drills = set.drills;
    this.outcomes = set.outcomes;
    this.next();
  }

  next(): void {
    const drill = this.drills.at(this.outcomes.length);
    this.game = drill && new DrillGame(turned(drill), (outcome) => this.end(drill, outcome));
  }

  private end(drill: CausedDrill, outcome: Outcome): void {
    const [day, wait] = [today(), outcome === 'missed' ? undefined : outcome.wait];
    const set = { day, drills: [...this.drills], outcomes: [...this.outcomes, outcome] };
    this.storing = changeDeck((deck) => ({ ...withTry(deck, drill, day, wait), set }));
    this.outcomes = set.outcomes;
    if (outcome !== 'missed') this.next();
  }
}

/** Any other way than it was met, that is low enough for the window. */
function turned(drill: CausedDrill): CausedDrill {
  const others = turningsOf(drill).slice(1);
  const low = others.filter(
    ({ rows }) => rows.length <= Math.max(shortestSide, Math.min(rows.length, rows[0].length)),
  );
  return { ...drill, ...anyOf(low, freshRandom()) };
}
