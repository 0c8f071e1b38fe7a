<script lang="ts">
  import { openOfferedMenu } from '../menus/offers';
  import Button from './Button.svelte';
  import PopUpButton from './PopUpButton.svelte';

  /** The visible way to the menu of the window that it is in: a word, or else the pop-up symbol. */
  const { text }: { text?: string } = $props();
  const help =
    "Click to open this window's menu. The MENU button, the Menu key and Shift+F10 open it too.";

  let button: HTMLElement;
</script>

{#if text}
  <Button
    label={text}
    {help}
    aria-haspopup="menu"
    onpress={() => openOfferedMenu(button)}
    {@attach (element: HTMLElement) => void (button = element)}
  />
{:else}
  <PopUpButton label="Menu" {help} onpress={(pressed) => openOfferedMenu(pressed)} />
{/if}
