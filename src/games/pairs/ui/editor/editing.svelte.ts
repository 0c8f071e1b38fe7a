import { pickFiles, type GivenFile } from '../../../../platform/files';
import { mostPairsInSet, type CardFace, type CardSet } from '../../cardsets/card-set';
import { tidySetName } from '../../cardsets/set-names';
import { keepSets } from '../library/keep-sets';
import { listCardSets } from '../library/library';
import type { PairsDesk } from '../library/pairs-desk';
import { SetDraft, type Place } from './set-draft.svelte';
import { Studio } from './studio.svelte';
import { takeFiles } from './take-files';

const blankText: CardFace = { name: '', text: '' };

/** What the editor's buttons, menus and drops do to one card set. */
export class Editing {
  readonly draft: SetDraft;
  readonly studio: Studio;
  /** The face whose field should take the caret as it appears. */
  caretAt?: Place = $state.raw();
  /** The stored set, once there is one. */
  id?: string;
  private isSaving = false;

  constructor(
    private readonly desk: PairsDesk,
    name: string,
    set?: CardSet,
  ) {
    this.id = set?.id;
    this.draft = new SetDraft(name, set);
    this.studio = new Studio(desk.task, this.draft);
  }

  get whyFull(): string | undefined {
    const isFull = this.draft.contents.pairs.length >= mostPairsInSet;
    return isFull ? `a set holds at most ${mostPairsInSet} cards.` : undefined;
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
    await takeFiles(this.desk.task, this.draft, files, { place, only: what });
  }

  take(files: GivenFile[], place?: Place | 'back'): Promise<void> {
    return takeFiles(this.desk.task, this.draft, files, { place });
  }

  /** `onsaved` is called before the offer to play. */
  async save(onsaved: () => void): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    const { task } = this.desk;
    await task.use(async () => {
      await this.studio.finish();
      const { contents, cards } = this.draft;
      // The set may have been renamed in the Card sets window meanwhile.
      const stored = (await listCardSets()).find(({ id }) => id === this.id);
      const name = stored && !this.draft.isRenamed ? stored.name : tidySetName(contents.name);
      if (cards.pairs.length < 2) {
        const count = cards.pairs.length === 0 ? 'no cards' : 'only one card';
        return task.report(
          `"${name}" has ${count}, and a game needs two. Add some pictures or text.`,
        );
      }
      const kept = await keepSets(task, [{ id: this.id, name, cards }]);
      if (!kept) return;
      const [set] = kept.sets;
      this.id = set.id;
      this.draft.markSaved(contents, set.name);
      onsaved();
      const message = [`"${set.name}" has been saved.`, ...kept.remarks].join('\n\n');
      const answer = await task.ask({
        message,
        sign: 'information',
        buttons: ['Continue', 'Play with it'],
      });
      if (answer?.button === 'Play with it') await this.desk.playWith(set.id);
    });
    this.isSaving = false;
  }

  async mayClose(): Promise<boolean> {
    await this.studio.finish();
    if (!this.draft.isChanged) return true;
    const message = 'This card set has changes that are not saved. Discard them?';
    return (await this.desk.task.ask({ message, buttons: ['Discard', 'Cancel'] })) !== undefined;
  }
}
