import { LiveGame } from '../../../kit';
import { freshId, freshRandom } from '../../../platform/random';
import { unlessUnreadable } from '../../../platform/record-store';
import { cardFace, type Cards } from '../cardsets/card-set';
import { packOf } from '../cardsets/looks';
import { startingProgress, type LessonProgress } from '../rules/lesson/progress';
import { dealRound, progressOf } from '../rules/lesson/round';
import { roundRules, type RoundTypes } from '../rules/lesson/round-rules';
import { setName } from './built-in-sets';
import { fitsCards, keepLesson, lessons, type StoredLesson } from './lessons';
import { shownCards } from './shown-cards';

type Details = Pick<StoredLesson, 'name' | 'setId' | 'pupil' | 'isShared' | 'isStopped'>;
type Play = Pick<StoredLesson, 'round' | 'moves'>;

/** What the pupil does outranks what another tab does by itself meanwhile, such as pausing. */
const stepOf = { pupil: 100, automatic: 1 };

/** A lesson that has not begun. */
export function newLesson(name: string, cards: Cards, faceUp: boolean): StoredLesson {
  return {
    name,
    pupil: '',
    isShared: false,
    isStopped: false,
    ...dealt(startingProgress(cards.pairs.length, freshRandom()), cards, faceUp),
    written: { step: 0, by: '', at: Date.now() },
  };
}

function dealt(before: LessonProgress, cards: Cards, faceUp: boolean): Play {
  return { round: dealRound(before, packOf(cards), faceUp, freshRandom()), moves: [] };
}

/** A lesson as it is played: one live game for each round. Every tab that shows it keeps in step. */
export class LiveLesson {
  game: LiveGame<RoundTypes>;
  details: Details;
  readonly cards: Cards;
  private readonly writer = freshId();
  private written: StoredLesson['written'];

  constructor(
    readonly id: string,
    cards: Cards,
    stored: StoredLesson,
    private readonly showFor: number,
  ) {
    this.written = stored.written;
    this.details = $state.raw(stored);
    const setId = $derived(this.details.setId);
    this.cards = $derived(shownCards(cards, setId));
    this.game = $state.raw(this.gameOf(stored));
  }

  /** The name of its set, as it is shown. */
  get name(): string {
    return setName({ id: this.details.setId, name: this.details.name });
  }

  get progress(): LessonProgress {
    return progressOf(this.game.state);
  }

  get isFinished(): boolean {
    return this.game.phase === 'over' && this.progress.waiting.length === 0;
  }

  get stage(): 'round' | 'between' | 'result' {
    if (this.details.isStopped || this.isFinished) return 'result';
    return this.game.phase === 'over' ? 'between' : 'round';
  }

  /** Takes up what other tabs play, until the signal aborts. */
  follow(signal: AbortSignal): void {
    const catchUp = (): void => void this.catchUp();
    lessons.onChange(catchUp, signal);
    // A page in the back/forward cache hears nothing.
    addEventListener('pageshow', catchUp, { signal });
  }

  amend(details: Partial<Details>): void {
    this.details = { ...this.details, ...details };
    void this.keep();
  }

  /** What has been played of the round on the table still counts. */
  nextRound(faceUp = this.game.setUp.faceUp): void {
    this.game.pause();
    this.deal(this.progress, faceUp);
  }

  startAgain(faceUp = this.game.setUp.faceUp): void {
    this.deal(startingProgress(this.cards.pairs.length, freshRandom()), faceUp);
  }

  async keep(doneBy: keyof typeof stepOf = 'pupil'): Promise<void> {
    const { name, setId, pupil, isShared, isStopped } = this.details;
    const { setUp, moves } = this.game.recording;
    const { before, faceUp, layout } = setUp;
    const written = { step: this.written.step + stepOf[doneBy], by: this.writer, at: Date.now() };
    this.written = written;
    await keepLesson(this.id, {
      name,
      setId,
      pupil,
      isShared,
      isStopped,
      written,
      round: { before, faceUp, layout },
      moves: [...moves],
    });
    if (this.written === written) await this.catchUp();
  }

  private deal(before: LessonProgress, faceUp: boolean): void {
    this.game = this.gameOf(dealt(before, this.cards, faceUp));
    this.amend({ isStopped: false });
  }

  private async catchUp(): Promise<void> {
    const stored = await unlessUnreadable(lessons.get(this.id));
    if (!stored || !fitsCards(stored, this.cards)) return;
    const { step, by } = stored.written;
    if (step < this.written.step || (step === this.written.step && by === this.written.by)) return;
    this.written = stored.written;
    this.details = stored;
    this.game = this.gameOf(stored);
  }

  private gameOf({ round, moves }: Play): LiveGame<RoundTypes> {
    const faces = round.layout.map((face) => cardFace(this.cards, face));
    const texts = faces.map((face) => ('text' in face ? face.text : ''));
    const setUp = { ...round, texts, showFor: this.showFor };
    const game = new LiveGame(roundRules, { setUp, moves });
    game.listen(({ isWorthStoring }) => {
      if (!isWorthStoring || game !== this.game) return;
      void this.keep(game.recording.moves.at(-1)?.type === 'pick' ? 'pupil' : 'automatic');
    });
    return game;
  }
}
