import { t } from '../../../../lib/words';
import { pickFiles, type GivenFile } from '../../../../platform/files';
import { mostPairsInSet, type CardFace } from '../../cardsets/card-set';
import { tidySetName } from '../../cardsets/set-names';
import { keepSets } from '../library/keep-sets';
import { listCardSets } from '../../store/card-sets';
import { playWith } from '../dealing/play-with';
import type { PairsSession } from '../../store/pairs-types';
import type { Place, SetDraft } from './set-draft.svelte';
import type { StoredDraft } from '../../store/drafts';
import { SoundRecorder } from './sound-recorder.svelte';
import { takeFiles } from './take-files';

const blankText: CardFace = { name: '', text: '' };

/** What the editor's buttons, menus and drops do to one card set. */
export class Editing {
  readonly recorder: SoundRecorder;
  /** The face whose field should take the caret as it appears. */
  caretAt?: Place = $state.raw();
  /** The player has agreed to lose the changes. */
  isDiscarded = false;
  private isSaving = false;

  constructor(
    private readonly session: PairsSession,
    readonly draft: SetDraft,
    readonly stored: StoredDraft,
  ) {
    this.recorder = new SoundRecorder(session.task, draft);
  }

  get whyFull(): string | undefined {
    const isFull = this.draft.contents.pairs.length >= mostPairsInSet;
    return isFull
      ? t('A set holds at most {most, plural, one {# card} other {# cards}}.', {
          most: mostPairsInSet,
        })
      : undefined;
  }

  addText(): void {
    this.caretAt = { key: this.draft.add([blankText]), side: 'first' };
  }

  /** Makes a face, or the second face of a pair, a text card. */
  makeText(place: Place): void {
    const { name = '', sound } = this.draft.faceAt(place) ?? {};
    this.draft.put(place, { name, text: name, sound });
    this.caretAt = place;
  }

  async pick(what: 'pictures' | 'sound', place?: Place | 'back'): Promise<void> {
    // Offered only pictures, a tablet opens its photo library, and converts HEIC on the way.
    const accept = what === 'pictures' ? 'image/*' : undefined;
    const files = await pickFiles({ accept, single: place !== undefined });
    await takeFiles(this.session.task, this.draft, files, { place, only: what });
  }

  async take(files: GivenFile[], place?: Place | 'back'): Promise<void> {
    const { task } = this.session;
    await takeFiles(task, this.draft, await task.withoutBackups(files), { place });
  }

  /** `onsaved` is called before the offer to play. */
  async save(onsaved: () => void): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    const { task } = this.session;
    await task.use(async () => {
      await this.recorder.finish();
      const { contents, cards, base } = this.draft;
      // The set may have been renamed in the Card sets window meanwhile.
      const stored = (await listCardSets()).find(({ id }) => id === base?.id);
      const name = stored && !this.draft.isRenamed ? stored.name : tidySetName(contents.name);
      if (cards.pairs.length < 2) {
        return task.report(
          t(
            '"{name}" has {count, plural, =0 {no cards} other {only one card}}, and a game needs two. Add some pictures or text.',
            { name, count: cards.pairs.length },
          ),
        );
      }
      const kept = await keepSets(task, [{ base, name, cards }], this.stored.deleting());
      if (!kept) return;
      this.stored.forget();
      const [set] = kept.sets;
      this.draft.markSaved(contents, set);
      onsaved();
      const news = kept.isHeld
        ? t('"{name}" is not saved yet.', { name: set.name })
        : t('"{name}" has been saved.', { name: set.name });
      const play = t('Play with it');
      const answer = await task.ask({
        message: [news, ...kept.remarks].join('\n\n'),
        sign: kept.isHeld ? 'warning' : 'information',
        buttons: [t('Continue'), play],
      });
      if (answer?.button === play) await playWith(this.session, set.id);
    });
    this.isSaving = false;
  }

  async mayClose(): Promise<boolean> {
    await this.recorder.finish();
    if (!this.draft.isChanged) return true;
    const message = t('This card set has changes that are not saved. Discard them?');
    const answer = await this.session.task.ask({ message, buttons: [t('Discard'), t('Cancel')] });
    return (this.isDiscarded = answer !== undefined);
  }
}
