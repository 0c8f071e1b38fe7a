<!-- Shows a game's view, and runs the game for as long as it can be seen. -->
<script lang="ts" generics="T extends SessionTypes">
  import { getAbortSignal, untrack, type Component } from 'svelte';
  import { useWindow } from '../wimp';
  import type { Session, SessionTypes, ViewProps } from './game-definition';

  interface Props {
    session: Session<T>;
    view: Component<ViewProps<T>>;
    isPaused: () => boolean;
  }

  const { session, view: View, isPaused }: Props = $props();
  const window = useWindow();
  const { game } = $derived(session);
  const runs = $derived(session.claim.isLive && !window.isPinned && !isPaused());

  $effect(() => {
    const [playing, signal] = [game, getAbortSignal()];
    if (runs) untrack(() => playing?.run(signal));
  });
</script>

{#if game}<View {session} {game} />{/if}
