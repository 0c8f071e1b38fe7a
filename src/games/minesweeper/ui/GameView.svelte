<script lang="ts">
  import { modes, playKind } from './modes';
  import StartPage from './play/StartPage.svelte';
  import type { GameProps } from './session/session';

  const { session, game }: GameProps = $props();
  const { kind } = $derived(game.setUp);
  const mode = $derived(modes[kind]);
</script>

{#if session.own.pages.current === 'start'}
  <StartPage current={kind} onpick={(kind) => playKind(session, kind)} />
{:else}<mode.view {session} {game} />{/if}
