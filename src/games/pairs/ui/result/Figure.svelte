<!-- A big number on a lit plate. -->
<script lang="ts">
  interface Props {
    figure: string;
    caption: string;
    note?: string;
  }

  const { figure, caption, note }: Props = $props();
</script>

<p>
  <b class={{ long: figure.length > 3 }}>{figure}</b>
  <span>{caption}</span>
  {#if note}<small>{note}</small>{/if}
</p>

<style>
  p {
    display: grid;
    gap: calc(4 * var(--result-unit));
    min-width: 0;
    margin: 0;
    border: max(3px, 6 * var(--result-unit)) solid var(--table-turn-ring);
    border-radius: calc(20 * var(--result-unit));
    padding: calc(16 * var(--result-unit)) calc(8 * var(--result-unit));
    background: var(--table-turn);
    color: var(--pairs-card-ink);
    box-shadow:
      0 0 0 2px var(--pairs-card-ink),
      inset 0 0 0 2px var(--pairs-card-ink);
    line-height: 1.15;
    text-align: center;
  }
  b {
    font-size: calc(80 * var(--result-unit));
    line-height: 1;
  }
  .long {
    font-size: calc(58 * var(--result-unit));
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    font-size: max(13px, 22 * var(--result-unit));
    font-weight: bold;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  small {
    font-size: max(13px, 17 * var(--result-unit));
    text-wrap: balance;
  }
</style>
