<script lang="ts" generics="T">
  import { t } from '../../lib/words';
  import type { Menu, MenuItem } from '../menus/menu';
  import { openMenu } from '../menus/open-menu.svelte';
  import { screen } from '../screen.svelte';
  import type { Alternative, FieldProps } from './gadget';
  import Display from './Display.svelte';
  import Field from './Field.svelte';
  import PopUpButton from './PopUpButton.svelte';

  interface Props extends FieldProps {
    options: readonly Alternative<T>[];
    value: T;
    /** The menu's title. */
    title?: string;
    width?: number;
    /** Divides a menu that would be too long for a phone into submenus. */
    arrange?: (items: MenuItem[]) => MenuItem[];
    /** Shown while the value is none of the options. */
    placeholder?: string;
    /** Called as the menu opens, to bring the options up to date. */
    onopen?: () => void;
  }

  let {
    label,
    caption = label,
    title = label,
    help,
    shaded,
    options,
    value = $bindable(),
    width = 154,
    arrange = (items): MenuItem[] => items,
    placeholder = '',
    onopen,
    children,
  }: Props = $props();
  const id = $props.id();

  function menu(): Menu {
    const items = options.map((option) => ({
      label: option.label,
      help: option.help ?? t('Click to choose "{label}".', { label: option.label }),
      shaded: option.shaded,
      radio: true,
      ticked: option.value === value,
      action: (): T => (value = option.value),
    }));
    return { title, items: arrange(items) };
  }

  function open(button: HTMLElement): void {
    const box = screen.boxOf(button);
    onopen?.();
    openMenu.open(menu, { x: box.x + box.width, y: box.y }, button);
  }
</script>

<Field {caption} {help} {shaded} control="{id}-button">
  <div>
    <label for="{id}-button" aria-disabled={shaded ? true : undefined}>
      <Display
        {id}
        {width}
        value={options.find((option) => option.value === value)?.label ?? placeholder}
      />
    </label>
    <PopUpButton id="{id}-button" {label} {help} {shaded} aria-describedby={id} onpress={open} />
  </div>
  {@render children?.()}
</Field>

<style>
  /* A long value wraps, and the button stays beside it. */
  div {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
</style>
