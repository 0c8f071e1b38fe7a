<!-- Shows a game's view, and runs the game for as long as it can be seen. -->
<script lang="ts" generics="T extends SessionTypes">
  import type { Component } from 'svelte';
  import type { Session, SessionTypes, ViewProps } from './game-definition';
  import { runWhileSeen } from './run-while-seen.svelte';

  interface Props {
    session: Session<T>;
    view: Component<ViewProps<T>>;
    isPaused: () => boolean;
  }

  const { session, view: View, isPaused }: Props = $props();
  const { game } = $derived(session);

  // svelte-ignore state_referenced_locally
  runWhileSeen(session.claim, () => (isPaused() ? undefined : game));
</script>

{#if game}<View {session} {game} />{/if}
