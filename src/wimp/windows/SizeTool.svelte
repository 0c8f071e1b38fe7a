<script lang="ts">
  import { t } from '../../lib/words';
  import type { Point, Size } from '../geometry';
  import type { ActionButton } from '../input/buttons';
  import { arrowOf } from '../input/keys';
  import { onDrag, type PressFollower } from '../input/press';
  import { KEY_STEP } from './scrolling';
  import { stack } from './stack.svelte';
  import Tool from './Tool.svelte';
  import type { WimpWindow } from './window.svelte';

  const { window, area }: { window: WimpWindow; area: HTMLElement } = $props();

  const areaSize = (): Size => ({
    width: area.offsetWidth + window.barSizes.width,
    height: area.offsetHeight + window.barSizes.height,
  });

  function grow({ width, height }: Size, by: Point): void {
    window.resizeTo({ width: width + by.x, height: height + by.y });
  }

  function drag(button: ActionButton): PressFollower {
    const from = areaSize();
    if (button === 'select') stack.raise(window);
    return { move: (offset) => grow(from, offset) };
  }

  function resizeByKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (!arrow) return;
    event.preventDefault();
    grow(areaSize(), { x: arrow.x * KEY_STEP, y: arrow.y * KEY_STEP });
  }
</script>

<Tool
  glyph="resize"
  label={t('Adjust size')}
  aria-keyshortcuts="ArrowLeft ArrowRight ArrowUp ArrowDown"
  help={t(
    'This is the adjust size tool. Drag it with SELECT to resize the window, or with ADJUST to do so without raising it. The arrow keys resize it too.',
  )}
  data-furniture
  onkeydown={resizeByKey}
  {@attach onDrag(drag)}
/>
