import { t, withoutIsolates } from '../../../../lib/words';
import { pickFiles } from '../../../../platform/files';
import { written } from '../../../../platform/storage';
import { archiveIcon, type Saving } from '../../../../wimp';
import { type CardSet, type CardSetSummary } from '../../cardsets/card-set';
import { attempt } from '../../../../lib/file-error';
import { tidySetName, unusedName } from '../../cardsets/set-names';
import { copiedCards } from '../../store/shown-cards';
import { isBuiltIn, setName } from '../../store/built-in-sets';
import { keepSets } from '../library/keep-sets';
import { exportList, listSaving } from '../library/list-saving';
import { deleteCardSets, isCalled, laterNames, namesOf } from '../../store/card-sets';
import { playWith } from '../dealing/play-with';
import type { PairsSession } from '../../store/pairs-types';
import { exportForRiscOs, exportSet } from './export-set';

/** The sets in the Card sets window, which of them are selected, and what can be done with those. */
export class SetList {
  selectedIds: string[] = $state.raw([]);
  readonly selected = $derived(this.sets.filter(({ id }) => this.selectedIds.includes(id)));

  constructor(readonly session: PairsSession) {}

  get sets(): CardSetSummary[] {
    return this.session.own.all;
  }

  /** Why something that takes one set is shaded. */
  get whyNotOne(): string | undefined {
    if (this.selected.length === 1) return undefined;
    return this.selected.length === 0
      ? t('No card set is selected.')
      : t('It takes one card set at a time.');
  }

  get whyFixed(): string | undefined {
    if (this.selected.length === 0) return this.whyNotOne;
    const hasBuiltIn = this.selected.some(({ id }) => isBuiltIn(id));
    return hasBuiltIn ? t('A built-in set cannot be changed. Copy it first.') : undefined;
  }

  create(): Promise<void> {
    return this.session.task.use(() => this.session.openWindow('editor'));
  }

  async add(folder = false): Promise<void> {
    await this.session.task.receive(await pickFiles({ folder }));
  }

  play(id = this.selected[0].id): Promise<void> {
    return this.session.task.use(() => playWith(this.session, id));
  }

  open(name: 'editor' | 'learn' | 'print' | 'share', setId = this.selected[0].id): Promise<void> {
    return this.session.task.use(() => this.session.openWindow(name, { setId }));
  }

  copy(): Promise<void> {
    return this.withCards(this.selected[0], async (original) => {
      const copy = {
        name: unusedName(setName(original), namesOf(this.sets)),
        cards: copiedCards(original),
      };
      const kept = await keepSets(this.session, [copy]);
      if (!kept) return;
      this.selectedIds = [kept.sets[0].id];
      const message = [
        t('The copy is "{name}".', { name: kept.sets[0].name }),
        ...kept.remarks,
      ].join('\n\n');
      if (kept.isHeld) await this.session.task.report(message);
    });
  }

  problemWithName(typed: string): string | undefined {
    const name = tidySetName(typed);
    if (!name) return t('A card set needs a name.');
    const inUse = this.sets.some((set) => set !== this.selected[0] && isCalled(set, name));
    return inUse ? t('Another card set has that name.') : undefined;
  }

  async rename(typed: string): Promise<void> {
    laterNames.put(this.selected[0].id, tidySetName(typed));
    await this.warnUnlessStored();
  }

  async delete(): Promise<void> {
    const { selected } = this;
    const sure = await this.session.task.confirm(
      t(
        '{count, plural, =1 {Delete "{name}"?} other {Delete these # card sets?}} This cannot be undone.',
        { count: selected.length, name: selected[0].name },
      ),
      t('Delete'),
    );
    if (!sure) return;
    const { choices, own } = this.session;
    deleteCardSets(selected, [choices.current.cardSet, choices.saved.cardSet]);
    await Promise.all([this.warnUnlessStored(), own.takeOutdatedBoard()]);
  }

  private async warnUnlessStored(): Promise<void> {
    if (await written()) return;
    await this.session.task.report(
      t(
        'The browser would not store that change, so only this page has it. It will be stored as soon as it can be.',
      ),
    );
  }

  saving(kind: 'whole' | 'riscOs'): Saving {
    const [summary] = this.selected;
    return {
      icon: archiveIcon,
      name: `${kind === 'whole' ? setName(summary) : withoutIsolates(t('{name} for RISC OS', { name: setName(summary) }))}.zip`,
      extension: '.zip',
      save: (fileName) =>
        void this.withCards(summary, (set) =>
          kind === 'whole'
            ? exportSet(set, fileName)
            : exportForRiscOs(this.session.task, set, fileName),
        ),
    };
  }

  savingList(): Saving {
    const [summary] = this.selected;
    return listSaving(
      setName(summary),
      (fileName) => void this.withCards(summary, (set) => exportList(set, fileName)),
    );
  }

  private withCards(summary: CardSetSummary, use: (set: CardSet) => unknown): Promise<void> {
    const { task, own } = this.session;
    const name = setName(summary);
    const loadAndUse = async (): Promise<void> => {
      const set = await own.load(summary.id);
      await (set ? use(set) : task.report(t('"{name}" has gone.', { name })));
    };
    return task.use(() => attempt(loadAndUse, ({ message }) => void task.report(message)));
  }
}
