<!-- A pair of a list on one line, so that thirty can be looked over at once. -->
<script lang="ts">
  import { t } from '../../../../lib/words';
  import { MenuButton, offerMenu, TextInput, type Menu } from '../../../../wimp';
  import { longestCardText, type CardPair } from '../../cardsets/card-set';
  import type { Editing } from './editing.svelte';
  import type { Side } from './set-draft.svelte';

  interface Props {
    editing: Editing;
    pair: CardPair & { key: number };
    /** The pair's place in the list, from 1. */
    number: number;
  }

  const { editing, pair, number }: Props = $props();
  const { draft } = $derived(editing);
  const { key } = $derived(pair);
  const sides: Side[] = $derived(pair.second ? ['first', 'second'] : ['first']);

  function textOf(side: Side): string {
    const face = pair[side];
    return face && 'text' in face ? face.text : '';
  }

  function problemWith(text: string): string | undefined {
    if (!text.trim()) return t('Pair {number} needs some text on each side.', { number });
    if (text.length <= longestCardText) return undefined;
    return t('Pair {number} has more than the {limit} characters that fit on a card.', {
      number,
      limit: longestCardText,
    });
  }

  function takeCaret(field: HTMLElement, side: Side): void {
    const { caretAt } = editing;
    if (caretAt?.key === key && caretAt.side === side) queueMicrotask(() => field.focus());
  }

  const menu = (): Menu => ({
    title: t('Pair'),
    items: [
      {
        label: t('Sounds and pictures'),
        help: t('Click to show the buttons that give this pair a recording or a picture.'),
        action: () => editing.expand(key),
      },
      {
        label: t('Remove pair'),
        help: t('Click to take this pair out of the set.'),
        action: () => draft.removePair(key),
      },
    ],
  });
</script>

<div class="row" role="group" aria-label={t('Pair {number}', { number })} {@attach offerMenu(menu)}>
  <span aria-hidden="true">{number}</span>
  {#each sides as side (side)}
    <TextInput
      label={side === 'first' ? t('First side') : t('Second side')}
      help={t('This is what the card shows.')}
      lang={draft.contents.languages?.[side]}
      maxlength={longestCardText}
      problem={problemWith(textOf(side))}
      bind:value={() => textOf(side), (text) => draft.update({ key, side }, { name: text, text })}
      {@attach (field: HTMLElement) => takeCaret(field, side)}
    />
  {/each}
  <MenuButton label={t('More')} of="card" />
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  span {
    min-width: 3ch;
    font-size: 13px;
    text-align: end;
  }
  .row > :global(input) {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .row :global(:is(input, button)) {
    scroll-margin-top: calc(var(--gadget) + 12px);
  }
</style>
