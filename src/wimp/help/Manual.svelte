<script lang="ts">
  import { ENGLISH, languageInUse, t } from '../../lib/words';

  const { html }: { html: string } = $props();
</script>

<article data-selectable>
  {#if languageInUse().tag !== ENGLISH.tag}
    <p class="notice">{t('This manual is in English only. Interactive help is translated.')}</p>
  {/if}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- built from our own Markdown, never a player's text -->
  <div lang={ENGLISH.tag}>{@html html}</div>
</article>

<style>
  article {
    flex: 1;
    padding: 4px 14px 14px;
    background: var(--page-background);
    line-height: 21px;
    overflow-wrap: break-word;
    -webkit-user-select: text;
    user-select: text;
  }
  .notice {
    padding: 6px 8px;
    background: var(--window-face);
  }
  article :global {
    h1,
    h2,
    h3 {
      margin: 18px 0 6px;
      color: var(--link-text);
      font: inherit;
    }
    h1 {
      margin-top: 12px;
      font-size: 26px;
    }
    h2 {
      border-bottom: 1px solid var(--divider);
      padding-bottom: 3px;
      font-size: 19px;
    }
    p,
    ul,
    ol,
    table {
      margin: 8px 0;
    }
    ul,
    ol {
      padding-left: 22px;
    }
    img {
      display: block;
      max-width: 100%;
      margin: auto;
    }
    table {
      border-collapse: collapse;
    }
    th,
    td {
      border: 1px solid var(--edge-soft-shadow);
      padding: 2px 6px;
      font-weight: inherit;
      text-align: left;
      vertical-align: top;
    }
    th,
    code {
      background: var(--window-face);
    }
    code {
      font-size: 14px;
    }
    pre {
      white-space: pre-wrap;
    }
    @media (max-width: 480px) {
      th,
      td {
        padding-inline: 3px;
        font-size: 13px;
        line-height: 17px;
      }
    }
  }
</style>
