<script lang="ts">
  import { playKind, views } from './modes';
  import StartPage from './play/StartPage.svelte';
  import type { GameProps } from './session/session';

  const { session, game }: GameProps = $props();
  const { kind } = $derived(game.setUp);
  const View = $derived(views[kind]);
</script>

{#if session.own.pages.current === 'start'}
  <StartPage current={kind} onpick={(kind) => playKind(session, kind)} />
{:else}<View {session} {game} />{/if}
