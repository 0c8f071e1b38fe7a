<!-- Words that fill a box of a set size. To stay whole, they take more lines and smaller type. -->
<script lang="ts">
  import { keepFitted } from '../../../../platform/keep-fitted';

  /** `size` is that of the largest type, in pixels. */
  const { text, size }: { text: string; size: number } = $props();
  const leastSize = 13;
  /** The type shrinks this far to stay on one line. */
  const oneLineScale = 0.7;
  const leading = 1.1;

  function fit(box: HTMLElement, largest: number): void {
    const words = box.firstElementChild as HTMLElement;
    function shrinkToFit(smallest: number): boolean {
      for (let tried = Math.round(largest); tried >= Math.max(leastSize, smallest); tried--) {
        box.style.fontSize = `${tried}px`;
        const fits = words.offsetWidth <= box.clientWidth && words.offsetHeight <= box.clientHeight;
        if (fits) return true;
      }
      return false;
    }

    box.dataset.fit = 'line';
    if (shrinkToFit(largest * oneLineScale)) return;
    box.dataset.fit = 'wrapped';
    if (shrinkToFit(leastSize)) return;
    box.dataset.fit = 'squeezed';
    const lines = Math.max(1, Math.floor(box.clientHeight / (leastSize * leading)));
    box.style.setProperty('--lines', String(lines));
  }
</script>

<span
  class="box"
  style:line-height={leading}
  {@attach (box) => {
    const largest = size;
    return keepFitted(box, () => fit(box, largest));
  }}
>
  <span class="words">{text}</span>
</span>

<style>
  .box {
    display: grid;
    grid-template: 100% / 100%;
    align-items: var(--text-place, center);
    width: 100%;
    height: 100%;
    contain: size layout;
  }
  .words {
    min-width: min-content;
    text-wrap: balance;
  }
  .box:global([data-fit='line']) .words {
    white-space: nowrap;
  }
  /* Too long even in the smallest type: words break, and what is still left over is cut. */
  .box:global([data-fit='squeezed']) .words {
    display: -webkit-box;
    min-width: 0;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
</style>
