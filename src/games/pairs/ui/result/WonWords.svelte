<!-- Pairs of words, where their cards would be too small to read. -->
<script lang="ts">
  interface Props {
    label: string;
    pairs: readonly (readonly { text: string; language?: string }[])[];
  }

  const { label, pairs }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys must be able to scroll it) -->
<ul aria-label={label} tabindex="0">
  {#each pairs as pair, place (place)}
    <li>
      {#each pair[0].text === pair[1].text ? [pair[0]] : pair as { text, language } (text)}
        <span translate="no" lang={language}>{text}</span>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 4px;
    margin: 0;
    padding: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
    scrollbar-color: var(--table-text) transparent;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    overflow: clip;
    min-width: 0;
    border: 1px solid;
    border-radius: calc(5px * var(--table-rounding));
    background: var(--pairs-card-ink);
    color: var(--pairs-card-ink);
    font-size: 14px;
    line-height: 18px;
  }
  span {
    flex: auto;
    background: var(--pairs-card);
    padding: 2px 6px;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
