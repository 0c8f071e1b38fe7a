<!-- The language of each side, above its column, and the button that swaps the two. -->
<script lang="ts">
  import { languageInUse, t } from '../../../../lib/words';
  import { Button, PopUpField, type Alternative } from '../../../../wimp';
  import { countryTags, languageName, languageTags } from '../../cardsets/word-lists/languages';
  import { inRanges } from './in-ranges';
  import { swapSides } from './list-changes';
  import type { SetDraft, Side } from './set-draft.svelte';

  const { draft }: { draft: SetDraft } = $props();
  const { languages, pairs } = $derived(draft.contents);
  const hasTwoSides = $derived(pairs.some(({ second }) => second));

  function optionsWith(chosen?: string): Alternative<string | undefined>[] {
    const named = [...new Set([...languageTags, ...countryTags, ...(chosen ? [chosen] : [])])]
      .map((value) => ({
        value,
        label: languageName(value, languageInUse().tag),
      }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return [{ value: undefined, label: t('Not set', {}, 'no language is chosen') }, ...named];
  }

  function choose(side: Side, tag?: string): void {
    const chosen = { ...languages, [side]: tag };
    draft.change({ languages: (chosen.first ?? chosen.second) ? chosen : undefined });
  }
</script>

{#snippet language(side: Side, label: string)}
  <div class="side">
    <span aria-hidden="true">{label}</span>
    <PopUpField
      {label}
      caption=""
      title={t('Language')}
      help={t('Speech and screen readers say the words of this side in this language.')}
      width={108}
      arrange={([notSet, ...named]) => [notSet, ...inRanges(t('Language'), named)]}
      options={optionsWith(languages?.[side])}
      bind:value={() => languages?.[side], (tag) => choose(side, tag)}
    />
  </div>
{/snippet}

<div class="sides">
  {@render language(
    'first',
    hasTwoSides ? t('First language', {}, 'of the first side of the cards') : t('Language'),
  )}
  {#if hasTwoSides}
    {@render language('second', t('Second language', {}, 'of the second side of the cards'))}
    <Button
      label={t('Swap sides')}
      help={t('Click to make the first side of every pair its second, with its language.')}
      onpress={() => swapSides(draft)}
    />
  {/if}
</div>

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--gap) 10px;
  }
</style>
