import { SvelteSet } from 'svelte/reactivity';
import { t } from '../../../../lib/words';
import { postponeRiskUntil } from '../../../../platform/storage';
import { pickFiles, type GivenFile } from '../../../../platform/files';
import { saveWindow } from '../../../../wimp';
import { facesOf, mostPairsInSet, type CardPair } from '../../cardsets/card-set';
import { describeProblems } from '../../cardsets/importing/problems';
import { tidySetName } from '../../cardsets/set-names';
import type { LeftOut } from '../../cardsets/word-lists/left-out';
import { keepSets } from '../library/keep-sets';
import { listsAmong, pickLists } from '../library/list-files';
import { exportList, listSaving } from '../library/list-saving';
import { readLists } from '../library/read-files';
import { findCardSet } from '../../store/card-sets';
import type { PairsSession } from '../../store/pairs-types';
import { putBack, textPair } from './list-changes';
import { ListIntake } from './list-intake.svelte';
import { offerSaved } from './offer-saved';
import type { Place, SetDraft } from './set-draft.svelte';
import type { StoredDraft } from '../../store/drafts';
import { SoundRecorder } from './sound-recorder.svelte';
import { takeFiles } from './take-files';

/** What the editor's buttons, menus and drops do to one card set. */
export class Editing {
  readonly recorder: SoundRecorder;
  readonly lists: ListIntake;
  /** The face whose field should take the caret as it appears. */
  caretAt?: Place = $state.raw();
  /** The player has agreed to lose the changes. */
  private isDiscarded = false;
  private isSaving = false;
  /** Ends when all the files given so far have been read. */
  private filesRead: Promise<unknown> = Promise.resolve();
  /** The pairs as they were when the box for a list was asked for. It goes once they change. */
  private listBoxOver?: CardPair[] = $state.raw();
  private readonly expanded = new SvelteSet<number>();

  constructor(
    private readonly session: PairsSession,
    readonly draft: SetDraft,
    readonly stored: StoredDraft,
  ) {
    this.recorder = new SoundRecorder(session.task, draft);
    this.lists = new ListIntake(session.task, draft);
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
    const { draft } = this;
    const { pairs } = draft.contents;
    const hasTwoSides = draft.isList && pairs.some(({ second }) => second);
    const pair = draft.keyed(textPair(hasTwoSides ? ['', ''] : ['']));
    draft.change({ pairs: [...pairs, pair] });
    this.caretAt = { key: pair.key, side: 'first' };
  }

  get wantsListBox(): boolean {
    return this.listBoxOver === this.draft.contents.pairs;
  }

  showListBox(): void {
    this.listBoxOver = this.draft.contents.pairs;
  }

  putBack(row: LeftOut): void {
    this.caretAt = {
      key: putBack(this.draft, row),
      side: row.sides[1] === '' ? 'second' : 'first',
    };
  }

  fitsOneLine(pair: CardPair & { key: number }): boolean {
    const isPlain = facesOf({ pairs: [pair] }).every((face) => 'text' in face && !face.sound);
    return this.draft.isList && isPlain && !this.expanded.has(pair.key);
  }

  expand(key: number): void {
    this.expanded.add(key);
    this.caretAt = { key, side: 'first' };
  }

  exportList(): void {
    const { task } = this.session;
    const save = (file: string): void => void task.use(() => exportList(this.draft.cards, file));
    task.window('save')?.close();
    task.openWindow(saveWindow(listSaving(tidySetName(this.draft.contents.name), save)));
  }

  async pickList(): Promise<void> {
    await this.beforeSaving(this.takeLists(await pickLists()));
  }

  private takeLists(files: GivenFile[]): Promise<void> {
    const { task } = this.session;
    return task.use(async () => {
      const read = files.length > 0 ? await readLists(task, files) : undefined;
      for (const { source, path } of read?.lists ?? []) this.lists.take(source, { path });
      if (read?.problems.length) await task.report(describeProblems(read.problems));
    });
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
    await this.beforeSaving(takeFiles(this.session.task, this.draft, files, { place, only: what }));
  }

  take(files: GivenFile[], place?: Place | 'back'): Promise<void> {
    return this.beforeSaving(this.takeAny(files, place));
  }

  private async takeAny(files: GivenFile[], place?: Place | 'back'): Promise<void> {
    const { task } = this.session;
    const lists = listsAmong(files);
    await this.takeLists(lists);
    const others = await task.withoutBackups(files.filter((file) => !lists.includes(file)));
    await takeFiles(task, this.draft, others, { place });
  }

  private beforeSaving(reading: Promise<void>): Promise<void> {
    this.filesRead = Promise.allSettled([this.filesRead, reading]);
    return reading;
  }

  /** `onsaved` is called before the offer to play, unless more has been changed meanwhile. */
  async save(onsaved: () => void): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    this.isDiscarded = false;
    const { task } = this.session;
    const saving = task.use(async () => {
      await this.recorder.finish();
      await this.filesRead;
      if (this.isDiscarded || this.lists.waiting.length > 0 || !(await this.takeTyped())) return;
      this.draft.pinPairIds();
      const { contents, cards, base } = this.draft;
      // The set may have been renamed in the Card sets window meanwhile.
      const stored = findCardSet(base?.id);
      const name = stored && !this.draft.isRenamed ? stored.name : tidySetName(contents.name);
      if (cards.pairs.length < 2) {
        return task.report(
          t(
            '"{name}" has {count, plural, =0 {no cards} other {only one card}}, and a game needs two. Add some pictures or text.',
            { name, count: cards.pairs.length },
          ),
        );
      }
      const kept = await keepSets(this.session, [{ base, name, cards }], () =>
        this.stored.markSaved(),
      );
      if (!kept) return;
      const [set] = kept.sets;
      this.draft.markSaved(contents, set);
      if (!this.draft.isChanged) onsaved();
      await offerSaved(this.session, kept, this.draft.isList);
    });
    postponeRiskUntil(saving);
    await saving;
    this.isSaving = false;
  }

  /** Gives whether the set can be saved at once, with nothing for the player to look at first. */
  private async takeTyped(): Promise<boolean> {
    const { typed, leftOut = [] } = this.draft.contents;
    if (!typed?.trim()) return true;
    const isTaken = await this.lists.takeText(typed, true);
    return isTaken && this.draft.contents.leftOut?.length === leftOut.length;
  }

  close(): void {
    this.recorder.close();
    if (this.isDiscarded || !this.draft.isChanged) this.stored.discard();
  }

  async mayClose(): Promise<boolean> {
    await this.recorder.finish();
    if (!this.draft.isChanged) return true;
    const message = t('This card set has changes that are not saved. Discard them?');
    const answer = await this.session.task.ask({ message, buttons: [t('Discard'), t('Cancel')] });
    return (this.isDiscarded = answer !== undefined);
  }
}
